#include <amble/keys.h>

#include <stdbool.h>

static const char *const key_names[AMBLE_KEY_LIMIT] = {
    [AMBLE_KEY_A] = "A",
    [AMBLE_KEY_B] = "B",
    [AMBLE_KEY_C] = "C",
    [AMBLE_KEY_D] = "D",
    [AMBLE_KEY_E] = "E",
    [AMBLE_KEY_F] = "F",
    [AMBLE_KEY_G] = "G",
    [AMBLE_KEY_H] = "H",
    [AMBLE_KEY_I] = "I",
    [AMBLE_KEY_J] = "J",
    [AMBLE_KEY_K] = "K",
    [AMBLE_KEY_L] = "L",
    [AMBLE_KEY_M] = "M",
    [AMBLE_KEY_N] = "N",
    [AMBLE_KEY_O] = "O",
    [AMBLE_KEY_P] = "P",
    [AMBLE_KEY_Q] = "Q",
    [AMBLE_KEY_R] = "R",
    [AMBLE_KEY_S] = "S",
    [AMBLE_KEY_T] = "T",
    [AMBLE_KEY_U] = "U",
    [AMBLE_KEY_V] = "V",
    [AMBLE_KEY_W] = "W",
    [AMBLE_KEY_X] = "X",
    [AMBLE_KEY_Y] = "Y",
    [AMBLE_KEY_Z] = "Z",
    [AMBLE_KEY_1] = "1",
    [AMBLE_KEY_2] = "2",
    [AMBLE_KEY_3] = "3",
    [AMBLE_KEY_4] = "4",
    [AMBLE_KEY_5] = "5",
    [AMBLE_KEY_6] = "6",
    [AMBLE_KEY_7] = "7",
    [AMBLE_KEY_8] = "8",
    [AMBLE_KEY_9] = "9",
    [AMBLE_KEY_0] = "0",
    [AMBLE_KEY_ENTER] = "Enter",
    [AMBLE_KEY_ESCAPE] = "Escape",
    [AMBLE_KEY_BACKSPACE] = "Backspace",
    [AMBLE_KEY_TAB] = "Tab",
    [AMBLE_KEY_SPACE] = "Space",
    [AMBLE_KEY_MINUS] = "-",
    [AMBLE_KEY_EQUALS] = "=",
    [AMBLE_KEY_LEFT_BRACKET] = "[",
    [AMBLE_KEY_RIGHT_BRACKET] = "]",
    [AMBLE_KEY_BACKSLASH] = "\\",
    [AMBLE_KEY_SEMICOLON] = ";",
    [AMBLE_KEY_APOSTROPHE] = "'",
    [AMBLE_KEY_GRAVE] = "`",
    [AMBLE_KEY_COMMA] = ",",
    [AMBLE_KEY_PERIOD] = ".",
    [AMBLE_KEY_SLASH] = "/",
    [AMBLE_KEY_CAPS_LOCK] = "CapsLock",
    [AMBLE_KEY_F1] = "F1",
    [AMBLE_KEY_F2] = "F2",
    [AMBLE_KEY_F3] = "F3",
    [AMBLE_KEY_F4] = "F4",
    [AMBLE_KEY_F5] = "F5",
    [AMBLE_KEY_F6] = "F6",
    [AMBLE_KEY_F7] = "F7",
    [AMBLE_KEY_F8] = "F8",
    [AMBLE_KEY_F9] = "F9",
    [AMBLE_KEY_F10] = "F10",
    [AMBLE_KEY_F11] = "F11",
    [AMBLE_KEY_F12] = "F12",
    [AMBLE_KEY_PRINT_SCREEN] = "PrintScreen",
    [AMBLE_KEY_SCROLL_LOCK] = "ScrollLock",
    [AMBLE_KEY_PAUSE] = "Pause",
    [AMBLE_KEY_INSERT] = "Insert",
    [AMBLE_KEY_HOME] = "Home",
    [AMBLE_KEY_PAGE_UP] = "PageUp",
    [AMBLE_KEY_DELETE] = "Delete",
    [AMBLE_KEY_END] = "End",
    [AMBLE_KEY_PAGE_DOWN] = "PageDown",
    [AMBLE_KEY_RIGHT] = "Right",
    [AMBLE_KEY_LEFT] = "Left",
    [AMBLE_KEY_DOWN] = "Down",
    [AMBLE_KEY_UP] = "Up",
    [AMBLE_KEY_NUM_LOCK] = "NumLock",
    [AMBLE_KEY_KEYPAD_DIVIDE] = "KeypadDivide",
    [AMBLE_KEY_KEYPAD_MULTIPLY] = "KeypadMultiply",
    [AMBLE_KEY_KEYPAD_MINUS] = "KeypadMinus",
    [AMBLE_KEY_KEYPAD_PLUS] = "KeypadPlus",
    [AMBLE_KEY_KEYPAD_ENTER] = "KeypadEnter",
    [AMBLE_KEY_KEYPAD_1] = "Keypad1",
    [AMBLE_KEY_KEYPAD_2] = "Keypad2",
    [AMBLE_KEY_KEYPAD_3] = "Keypad3",
    [AMBLE_KEY_KEYPAD_4] = "Keypad4",
    [AMBLE_KEY_KEYPAD_5] = "Keypad5",
    [AMBLE_KEY_KEYPAD_6] = "Keypad6",
    [AMBLE_KEY_KEYPAD_7] = "Keypad7",
    [AMBLE_KEY_KEYPAD_8] = "Keypad8",
    [AMBLE_KEY_KEYPAD_9] = "Keypad9",
    [AMBLE_KEY_KEYPAD_0] = "Keypad0",
    [AMBLE_KEY_KEYPAD_PERIOD] = "KeypadPeriod",
    [AMBLE_KEY_ISO_BACKSLASH] = "IsoBackslash",
    [AMBLE_KEY_MENU] = "Menu",
    [AMBLE_KEY_F13] = "F13",
    [AMBLE_KEY_F14] = "F14",
    [AMBLE_KEY_F15] = "F15",
    [AMBLE_KEY_F16] = "F16",
    [AMBLE_KEY_F17] = "F17",
    [AMBLE_KEY_F18] = "F18",
    [AMBLE_KEY_F19] = "F19",
    [AMBLE_KEY_F20] = "F20",
    [AMBLE_KEY_F21] = "F21",
    [AMBLE_KEY_F22] = "F22",
    [AMBLE_KEY_F23] = "F23",
    [AMBLE_KEY_F24] = "F24",
    [AMBLE_KEY_RO] = "Ro",
    [AMBLE_KEY_YEN] = "Yen",
    [AMBLE_KEY_LEFT_CTRL] = "LeftCtrl",
    [AMBLE_KEY_LEFT_SHIFT] = "LeftShift",
    [AMBLE_KEY_LEFT_ALT] = "LeftAlt",
    [AMBLE_KEY_LEFT_META] = "LeftMeta",
    [AMBLE_KEY_RIGHT_CTRL] = "RightCtrl",
    [AMBLE_KEY_RIGHT_SHIFT] = "RightShift",
    [AMBLE_KEY_RIGHT_ALT] = "RightAlt",
    [AMBLE_KEY_RIGHT_META] = "RightMeta",
    [AMBLE_KEY_PAD_SOUTH] = "PadSouth",
    [AMBLE_KEY_PAD_EAST] = "PadEast",
    [AMBLE_KEY_PAD_WEST] = "PadWest",
    [AMBLE_KEY_PAD_NORTH] = "PadNorth",
    [AMBLE_KEY_PAD_BACK] = "PadBack",
    [AMBLE_KEY_PAD_GUIDE] = "PadGuide",
    [AMBLE_KEY_PAD_START] = "PadStart",
    [AMBLE_KEY_PAD_LEFT_STICK] = "PadLeftStick",
    [AMBLE_KEY_PAD_RIGHT_STICK] = "PadRightStick",
    [AMBLE_KEY_PAD_LEFT_SHOULDER] = "PadLeftShoulder",
    [AMBLE_KEY_PAD_RIGHT_SHOULDER] = "PadRightShoulder",
    [AMBLE_KEY_PAD_UP] = "PadUp",
    [AMBLE_KEY_PAD_DOWN] = "PadDown",
    [AMBLE_KEY_PAD_LEFT] = "PadLeft",
    [AMBLE_KEY_PAD_RIGHT] = "PadRight",
    [AMBLE_KEY_PAD_LEFT_TRIGGER] = "PadLeftTrigger",
    [AMBLE_KEY_PAD_RIGHT_TRIGGER] = "PadRightTrigger",
};

static const struct {
    const char *name;
    amble_key key;
} key_aliases[] = {
    {"Minus", AMBLE_KEY_MINUS},
    {"Equals", AMBLE_KEY_EQUALS},
    {"LeftBracket", AMBLE_KEY_LEFT_BRACKET},
    {"RightBracket", AMBLE_KEY_RIGHT_BRACKET},
    {"Backslash", AMBLE_KEY_BACKSLASH},
    {"Semicolon", AMBLE_KEY_SEMICOLON},
    {"Apostrophe", AMBLE_KEY_APOSTROPHE},
    {"Grave", AMBLE_KEY_GRAVE},
    {"Comma", AMBLE_KEY_COMMA},
    {"Period", AMBLE_KEY_PERIOD},
    {"Slash", AMBLE_KEY_SLASH},
    {"Return", AMBLE_KEY_ENTER},
    {"Esc", AMBLE_KEY_ESCAPE},
    {"LeftControl", AMBLE_KEY_LEFT_CTRL},
    {"RightControl", AMBLE_KEY_RIGHT_CTRL},
};

/* Not tolower, which follows the host's locale. */
static int fold_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same_name(const char *a, const char *b) {
    while (*a && fold_case(*a) == fold_case(*b)) {
        a++;
        b++;
    }
    return !*a && !*b;
}

const char *amble_key_name(amble_key key) {
    return key < AMBLE_KEY_LIMIT ? key_names[key] : NULL;
}

amble_key amble_key_from_name(const char *name) {
    if (!name) return AMBLE_KEY_NONE;
    for (amble_key key = 0; key < AMBLE_KEY_LIMIT; key++) {
        if (key_names[key] && same_name(name, key_names[key])) return key;
    }
    for (size_t i = 0; i < sizeof key_aliases / sizeof key_aliases[0]; i++) {
        if (same_name(name, key_aliases[i].name)) return key_aliases[i].key;
    }
    return AMBLE_KEY_NONE;
}
