/* The input of fuzz_commands is encoded commands, with these between them. */
#ifndef AMBLE_TESTS_WIRE_SCRIPT_H
#define AMBLE_TESTS_WIRE_SCRIPT_H

enum {
    SCRIPT_STEP = 0xf0,  /* a few steps */
    SCRIPT_DEFINE = 0xf1 /* a byte for a length, and a definition */
};

#endif
