/* The protocol's bytes, and strangers' text. */
#include "base/text.h"
#include "check.h"
#include "protocol/frame.h"
#include "protocol/message.h"

#include <string.h>

#define BAD "\xEF\xBF\xBD"

TEST(text_comes_out_plain) {
    static const struct {
        const char *name, *given;
        size_t limit;
        const char *shown;
    } cases[] = {
        {"any script", "n\xC3\xA9 \xD7\x90 \xF0\x9F\x99\x82", 32,
         "n\xC3\xA9 \xD7\x90 \xF0\x9F\x99\x82"},
        {"markup stays text", "%s <b> \"\\", 32, "%s <b> \"\\"},
        {"line breaks", "a\r\nb\xE2\x80\xA8z", 32, "a  b z"},
        {"a terminal's escape", "\x1B[2J\x7F", 32, BAD "[2J" BAD},
        {"its one-character form", "\xC2\x9Bm", 32, BAD "m"},
        {"an override and its end", "\xE2\x80\xAEz\xE2\x80\xAC", 32, BAD "z" BAD},
        {"an isolate and its end", "\xE2\x81\xA7z\xE2\x81\xA9", 32, BAD "z" BAD},
        {"an overlong line feed", "\xC0\x8A", 32, BAD BAD},
        {"a surrogate", "\xED\xA0\x80", 32, BAD BAD BAD},
        {"beyond Unicode", "\xF4\x90\x80\x80", 32, BAD BAD BAD BAD},
        {"cut off", "z\xE2\x82", 32, "z" BAD BAD},
        {"no half characters at the limit", "z\xC3\xA9\xC3\xA9", 4, "z\xC3\xA9"},
    };
    EACH_CASE(i, cases) {
        char shown[33];
        amnet_clean_text(amnet_text(cases[i].given), shown, cases[i].limit);
        assert_string_equal(shown, cases[i].shown);
    }
}

/* Every later version must be able to refuse this one in words. */
TEST(a_goodbye_has_these_bytes) {
    amnet_buffer bytes = {0};
    amnet_put_message(&bytes,
                      &(amnet_message){.type = AMNET_BYE, .code = 5, .text = amnet_text("no")});
    assert_same(bytes.size, 6);
    assert_memory_equal(bytes.bytes, "\1\5\0\2no", 6);
    amnet_free(&bytes);
}

TEST(a_message_is_read_only_when_whole) {
    amnet_message sent = {.type = AMNET_HELLO,
                          .seat = UINT32_MAX,
                          .build = UINT64_MAX - 1,
                          .text = amnet_text("Ada"),
                          .token = amnet_text("proof")};
    amnet_message read;
    amnet_buffer bytes = {0};
    amnet_put_message(&bytes, &sent);
    size_t whole = bytes.size;
    amnet_put(&bytes, "", 1);
    for (size_t size = 0; size <= bytes.size; size++)
        assert_same(amnet_read_message((amnet_span){bytes.bytes, size}, &read), size == whole);
    assert_same(read.seat, sent.seat);
    assert_same(read.build, sent.build);
    assert_memory_equal(read.token.bytes, "proof", 5);
    amnet_free(&bytes);
}

TEST(sticks_take_the_shorter_form) {
    static const struct {
        const char *name;
        uint32_t first, stride, count;
        size_t size;
    } cases[] = {
        {"one", 0, 1, 1, 3},
        {"two that are far apart", 1, 250, 2, 7},
        {"a third of 256 seats", 1, 3, 85, 2 + 32 + 2 * 85},
        {"the highest numbers", UINT32_MAX - 10, 1, 10, 7 + 2 + 2 * 10},
    };
    EACH_CASE(i, cases) {
        amnet_seat_stick sticks[85];
        for (uint32_t n = 0; n < cases[i].count; n++)
            sticks[n] = (amnet_seat_stick){cases[i].first + n * cases[i].stride, {(int8_t)n, -120}};
        amnet_buffer bytes = {0};
        amnet_put_sticks(&bytes, sticks, cases[i].count);
        assert_same(bytes.size, cases[i].size);
        amnet_frame_reader frame = {.reader = {amnet_span_of(&bytes), false}};
        amnet_item item;
        for (uint32_t n = 0; n < cases[i].count; n++) {
            assert_that(amnet_next_item(&frame, &item));
            assert_same(item.index, sticks[n].seat);
            assert_memory_equal(item.input.as.stick, sticks[n].axes, 2);
        }
        assert_that(!amnet_next_item(&frame, &item) && !frame.reader.failed);
        amnet_free(&bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(text_comes_out_plain),
        RUN(a_goodbye_has_these_bytes),
        RUN(a_message_is_read_only_when_whole),
        RUN(sticks_take_the_shorter_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
