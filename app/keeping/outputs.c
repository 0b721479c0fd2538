#include "outputs.h"

#include "edition.h"
#include "safe_file.h"

#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static bool are_one_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Neither need exist yet. */
static bool lead_to_one_file(const char *a, const char *b) {
    char first[PATH_ROOM], second[PATH_ROOM];
    snprintf(first, sizeof first, "%s", a);
    snprintf(second, sizeof second, "%s", b);
    return are_one_file(a, b) || (strcmp(last_part(a), last_part(b)) == 0 &&
                                  are_one_file(dirname(first), dirname(second)));
}

/* As after `amble run --save yard.json`, where the name of the save was forgotten. */
static bool is_a_level(const char *path) {
    edition found;
    amble_error error;
    bool loads = edition_load(&found, &(game_source){.level = path}, &error);
    edition_close(&found);
    return loads;
}

static bool refuse(const char *path, const char *flag, const char *what, amble_error *error) {
    *error = (amble_error){.status = AMBLE_ERR_FILE};
    snprintf(error->file, sizeof error->file, "%s", path);
    snprintf(error->cause, sizeof error->cause, "%s would replace %s; give it a file of its own",
             flag, what);
    return false;
}

static bool check_output(const options *given, bool saving, amble_error *error) {
    const char *path = saving ? given->save : given->record, *flag = saving ? "--save" : "--record";
    const struct {
        const char *path, *what;
    } others[] = {{given->input, "the script"},
                  {given->screenshot, "the screenshot"},
                  {given->replay, "the recording that is played"},
                  {given->password_file, "the password"},
                  {given->holder_secret_file, "the holders' secret"},
                  {saving ? NULL : given->load, "the save that is loaded"},
                  {saving ? given->record : NULL, "the recording"}};
    if (!path) return true;
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        if (others[i].path && lead_to_one_file(path, others[i].path))
            return refuse(path, flag, others[i].what, error);
    }
    return safe_file_check(path, error) &&
           (!is_a_level(path) || refuse(path, flag, "a level or a sheet", error));
}

bool outputs_check(const options *given, amble_error *error) {
    return check_output(given, true, error) && check_output(given, false, error);
}
