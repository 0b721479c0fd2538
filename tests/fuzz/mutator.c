/* Random bytes nearly always break JSON or XML, and then test only the library that parses it. So
 * half of the mutations change one number or one quoted word, and leave the syntax whole. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

enum { LONGEST_WORD = 64 };

typedef struct span {
    size_t start, end;
} span;

static uint32_t roll(uint64_t *state) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(*state >> 33);
}

static bool is_numeric(uint8_t letter) {
    return (letter >= '0' && letter <= '9') || letter == '.' || letter == '-';
}

/* The first from `at`, or an empty span. */
static span number_from(const uint8_t *data, size_t size, size_t at) {
    while (at < size && !is_numeric(data[at])) at++;
    span found = {at, at};
    while (found.start > 0 && is_numeric(data[found.start - 1])) found.start--;
    while (found.end < size && is_numeric(data[found.end])) found.end++;
    return found;
}

/* The same for what stands between double quotes. */
static span word_from(const uint8_t *data, size_t size, size_t at) {
    size_t start = 0;
    for (size_t i = 0; i < size; i++) {
        if (data[i] != '"') continue;
        if (start && i >= at) return (span){start, i};
        start = start ? 0 : i + 1;
    }
    return (span){size, size};
}

static size_t replace(uint8_t *data, size_t size, size_t capacity, span old, const void *text,
                      size_t length) {
    size_t new_size = size - (old.end - old.start) + length;
    if (old.start == size || new_size > capacity || length > LONGEST_WORD) {
        return LLVMFuzzerMutate(data, size, capacity);
    }
    uint8_t copy[LONGEST_WORD];
    memcpy(copy, text, length);
    memmove(data + old.start + length, data + old.end, size - old.end);
    memcpy(data + old.start, copy, length);
    return new_size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    static const char *const numbers[] = {
        "0",          "1",          "2",           "3",          "-1",         "7",
        "16",         "90",         "255",         "256",        "0.5",        "0.001",
        "1e-30",      "-0.0",       "32768",       "65536",      "999999",     "-999999",
        "2147483647", "2147483648", "-2147483648", "4294967295", "4294967296", "3e38",
        "1e300",      "null",       "true",        "[]",         "{}",         "\"\""};
    uint64_t state = seed;
    uint32_t choice = roll(&state) % 6;
    if (size == 0 || choice >= 3) return LLVMFuzzerMutate(data, size, capacity);
    size_t at = roll(&state) % size;
    if (choice == 0) {
        span other = word_from(data, size, roll(&state) % size);
        return replace(data, size, capacity, word_from(data, size, at), data + other.start,
                       other.end - other.start);
    }
    const char *number = numbers[roll(&state) % (sizeof numbers / sizeof numbers[0])];
    return replace(data, size, capacity, number_from(data, size, at), number, strlen(number));
}
