/* Every way in which editors save must show. */
#include "files.h"
#include "reload/watch.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static void write_in_place(void) {
    write_text("file", "new");
}

static void rename_over(void) {
    write_text("other", "new");
    assert_same(rename("other", "file"), 0);
}

static void delete_and_create(void) {
    assert_same(remove("file"), 0);
    write_text("file", "new");
}

static void restore_an_older_one(void) {
    write_text("file", "new");
    assert_same(utimensat(AT_FDCWD, "file", (struct timespec[]){{1, 0}, {1, 0}}, 0), 0);
}

static void truncate_it(void) {
    write_text("file", "");
}

static void delete_it(void) {
    assert_same(remove("file"), 0);
}

TEST(each_kind_of_save_is_told_once) {
    static const struct {
        const char *name;
        void (*save)(void);
        bool unfinished;
    } cases[] = {{"in place", write_in_place, false},     {"renamed", rename_over, false},
                 {"made anew", delete_and_create, false}, {"older", restore_an_older_one, false},
                 {"truncated", truncate_it, true},        {"deleted", delete_it, true}};
    EACH_CASE(i, cases) {
        watch w = {0};
        write_text("file", "old");
        watch_add(&w, "file");
        write_text("file~", "an editor's backup");
        assert_that(!watch_sweep(&w).path);
        cases[i].save();
        watch_add(&w, "file"); /* as a load does that reads it twice */
        change found = watch_sweep(&w);
        assert_text(found.path, "file");
        assert_same(found.unfinished, cases[i].unfinished);
        assert_that(!watch_sweep(&w).path);
        watch_close(&w);
    }
}

/* A second write to a mapped page leaves the times as they are. */
TEST(so_is_one_that_keeps_the_size_and_the_times) {
    write_text("file", "old");
    int file = open("file", O_RDWR);
    char *bytes = mmap(NULL, 3, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    assert_that(bytes != MAP_FAILED);
    bytes[0] = 'a';
    watch w = {0};
    watch_add(&w, "file");
    bytes[0] = 'b';
    assert_that(watch_sweep(&w).path);
    watch_close(&w);
    munmap(bytes, 3);
    close(file);
}

TEST(a_missing_file_among_thousands_appears_with_its_folder) {
    watch w = {0};
    for (int i = 0; i < 5000; i++) {
        char path[32];
        snprintf(path, sizeof path, "art/%d.png", i % 4000);
        watch_add(&w, path);
    }
    assert_same(w.count, 4000);
    assert_same(mkdir("art", 0777), 0);
    assert_that(!watch_sweep(&w).path);
    write_text("art/1234.png", "here");
    assert_text(watch_sweep(&w).path, "art/1234.png");
    watch_close(&w);
}

TEST(a_game_that_came_through_a_pipe_is_left_alone) {
    watch w = {0};
    assert_same(mkfifo("pipe", 0666), 0);
    watch_add(&w, "pipe");
    watch_add(&w, "kit");
    write_text("kit", "new");
    assert_that(!watch_sweep(&w).path);
    watch_close(&w);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(each_kind_of_save_is_told_once),
        RUN(so_is_one_that_keeps_the_size_and_the_times),
        RUN(a_missing_file_among_thousands_appears_with_its_folder),
        RUN(a_game_that_came_through_a_pipe_is_left_alone),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
