#include "import/models/obj_text.h"

#include "io/fail.h"
#include "io/words.h"

#include <stdlib.h>
#include <string.h>

typedef struct review {
    const char *path;
    amble_error *error;
    uint32_t line;
    uint32_t vertex_count;
    uint32_t highest_index, line_of_highest;
} review;

static amble_status check_vertex(review *r, char *rest) {
    r->vertex_count++;
    for (int i = 0; i < 3; i++) {
        const char *word = amio_next_word(&rest);
        float unused;
        if (!word || !amio_parse_float(word, &unused)) {
            return amio_fail(r->error, AMBLE_ERR_FORMAT, r->path, r->line,
                             "a vertex must be three finite numbers, such as v 0 1.5 -2");
        }
    }
    return AMBLE_OK;
}

static amble_status check_face(review *r, char *rest) {
    unsigned corners = 0;
    for (char *word; (word = amio_next_word(&rest)) != NULL; corners++) {
        word[strcspn(word, "/")] = '\0';
        bool backward = word[0] == '-';
        uint32_t index;
        if (!amio_parse_whole(word + backward, &index) || index == 0 ||
            (backward && index > r->vertex_count)) {
            return amio_fail(r->error, AMBLE_ERR_FORMAT, r->path, r->line,
                             "there is no vertex \"%.60s\"; they count from 1", word);
        }
        if (!backward && index > r->highest_index) {
            r->highest_index = index;
            r->line_of_highest = r->line;
        }
    }
    if (corners >= 3) return AMBLE_OK;
    return amio_fail(r->error, AMBLE_ERR_FORMAT, r->path, r->line,
                     "a face needs three vertices at least; is the line cut off?");
}

static amble_status check_line(review *r, char *line) {
    const char *keyword = amio_next_word(&line);
    if (keyword && strcmp(keyword, "v") == 0) return check_vertex(r, line);
    if (keyword && strcmp(keyword, "f") == 0) return check_face(r, line);
    return AMBLE_OK;
}

/* Copies the line at `*from` to `to`, tidied and without its end, and returns its new length. */
static size_t tidy_line(const char **from, char *to, uint32_t *lines_read) {
    const char *at = *from + strspn(*from, " \t");
    /* Only on lines of numbers: a material's or a file's name may hold a '#'. */
    bool numbers = *at == 'v' || *at == 'f' || *at == '#';
    size_t length = 0;
    for (; *at && *at != '\n' && !(numbers && *at == '#'); at++) {
        if (at[0] == '\\' && at[1] == '\n') {
            ++*lines_read;
            at++;
            to[length++] = ' ';
        } else {
            to[length++] = *at;
        }
    }
    at += strcspn(at, "\n");
    *from = at + (*at == '\n');
    ++*lines_read;
    return length;
}

amble_status amio_prepare_obj(amio_text *text, const char *path, amble_error *error) {
    char *copy = malloc(text->length + 1); /* of a line, since checking cuts it up */
    if (!copy) return amio_fail_memory(error, path);
    review r = {.path = path, .error = error};
    amble_status status = AMBLE_OK;
    uint32_t lines_read = 0;
    char *to = text->bytes;
    for (const char *from = text->bytes; *from && status == AMBLE_OK;) {
        r.line = lines_read + 1;
        size_t length = tidy_line(&from, to, &lines_read);
        memcpy(copy, to, length);
        copy[length] = '\0';
        status = check_line(&r, copy);
        to += length;
        if (to < from) *to++ = '\n';
    }
    free(copy);
    *to = '\0';
    text->length = (size_t)(to - text->bytes);
    if (status != AMBLE_OK || r.highest_index <= r.vertex_count) return status;
    return amio_fail(error, AMBLE_ERR_FORMAT, path, r.line_of_highest,
                     "there is no vertex %lu; the file has %lu", (unsigned long)r.highest_index,
                     (unsigned long)r.vertex_count);
}
