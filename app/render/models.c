#include "models.h"

#include "grow.h"
#include "vector.h"

#define NEARLY_OPAQUE 0.95f
#define STEP_UP 0.6f /* how far over the subject's floor an underside may still be a floor */

extern const unsigned char skin_glsl[];

enum { FRONTS, BOTH_SIDES, UNDERSIDES };

typedef struct model_entry {
    const piece *piece;
    const skin *skin;
    int pass, faces;
    unsigned variant;
    float distance; /* if it is blended */
} model_entry;

/* The attributes of shaders/skin.glsl, which explains them. */
typedef struct instance {
    amble_vec3 position;
    float yaw;
    float color[4];
    float glow[3], self_lit;
    float cutoff, is_blended, is_one_sided, highest_floor;
} instance;

void models_open(models *m, unsigned variant) {
    *m = (models){.programs.source = skin_glsl, .quality = variant};
    batch_open(&m->instances, sizeof(instance));
}

void models_close(models *m) {
    shader_family_close(&m->programs);
    batch_close(&m->instances);
    free(m->entries);
    free(m->lengths);
    free((void *)m->starts);
}

/* What faces down is a ceiling if it is above this, and else may be a floor wound wrongly. */
static float highest_floor(const scene *s) {
    const amble_view_thing *subject = s->subject;
    if (!subject) return s->view.pivot.y + STEP_UP;
    return (subject->has_ground ? subject->ground.y : subject->position.y) + STEP_UP;
}

static bool may_show(const models *m, const model_entry *e, const bounds *part) {
    amble_vec3 center = piece_to_world(e->piece, part->middle);
    float radius = vector_length(part->size) / 2;
    return e->pass == MODELS_CAST ? sun_covers(m->sun, center, radius)
                                  : scene_shows(m->scene, center, radius);
}

static void enter(models *m, model_entry e) {
    if (!may_show(m, &e, &e.skin->whole)) return;
    model_entry *grown = grow(m->entries, &m->capacity, m->count + 1, sizeof *grown);
    if (!grown) return;
    m->entries = grown;
    m->entries[m->count++] = e;
}

static void enter_skin(models *m, const piece *p, const skin *one, const peephole *hole) {
    const amble_skin *given = &one->given;
    bool low = p->thing->position.y + one->lowest_underside < highest_floor(m->scene);
    bool both = given->two_sided || (one->is_inverted && low);
    unsigned cut = given->alpha == AMBLE_ALPHA_OPAQUE ? 0 : SHADER_HOLED;
    unsigned textured = one->lookup.texture ? SHADER_TEXTURED : 0;
    model_entry e = {.piece = p, .skin = one, .faces = both ? BOTH_SIDES : FRONTS};
    e.variant = m->quality | cut | textured;
    if (given->alpha == AMBLE_ALPHA_BLEND) {
        model_entry glass = e;
        glass.pass = MODELS_BLENDED;
        glass.distance = vector_dot(piece_to_world(p, one->whole.middle), m->scene->view.forward);
        enter(m, glass);
        /* Much that is marked as blended is mostly opaque, and needs depth to be in order. */
        if (given->color[3] < NEARLY_OPAQUE) return;
    }
    if (!m->scene->is_painted) {
        enter(m, (model_entry){p, one, MODELS_CAST, e.faces,
                               SHADER_CASTER | (cut ? cut | textured : 0), 0});
    }
    e.pass = MODELS_SOLID;
    if (p->thing != m->scene->subject && peephole_reaches(hole, p, &one->whole))
        e.variant |= SHADER_HOLED;
    enter(m, e);
    e.faces = UNDERSIDES;
    if (!both && low) enter(m, e);
}

static int drawing_order(const void *one, const void *other) {
    const model_entry *a = one, *b = other;
    if (a->pass != b->pass) return a->pass - b->pass;
    if (a->distance != b->distance) return a->distance > b->distance ? -1 : 1;
    if (a->faces != b->faces) return a->faces - b->faces;
    if (a->skin != b->skin) return (uintptr_t)a->skin < (uintptr_t)b->skin ? -1 : 1;
    if (a->variant != b->variant) return a->variant < b->variant ? -1 : 1;
    return (a->piece > b->piece) - (a->piece < b->piece);
}

static instance describe(const models *m, const model_entry *e) {
    const amble_skin *given = &e->skin->given;
    const float cutoffs[] = {[AMBLE_ALPHA_OPAQUE] = -1,
                             [AMBLE_ALPHA_CUT] = given->cutoff,
                             [AMBLE_ALPHA_BLEND] = e->pass == MODELS_BLENDED ? 0 : NEARLY_OPAQUE};
    glow shine = piece_glow(e->piece, m->scene->seconds);
    instance made = {.position = e->piece->thing->position,
                     .yaw = e->piece->thing->yaw,
                     .color[3] = given->color[3],
                     .self_lit = given->unlit ? 1 : shine.self_lit,
                     .cutoff = cutoffs[given->alpha],
                     .is_blended = e->pass == MODELS_BLENDED ? 1 : 0,
                     .is_one_sided = given->two_sided ? 0 : 1,
                     /* Mesa clips by it even while that is switched off. */
                     .highest_floor = e->faces == UNDERSIDES ? highest_floor(m->scene)
                                                             : 4 * AMBLE_COORDINATE_LIMIT};
    for (int i = 0; i < 3; i++) {
        made.color[i] = given->color[i] * e->piece->material.top.color[i];
        made.glow[i] = given->glow[i] + 0.3f * shine.color[i];
    }
    return made;
}

void models_gather(models *m, const scene *s, const pieces *p, const sun *light,
                   const peephole *hole) {
    m->scene = s;
    m->sun = light;
    m->count = m->instances.count = 0;
    for (size_t i = 0; i < p->count; i++) {
        const piece *one = &p->list[i];
        for (uint32_t k = 0; k < one->skin_count; k++) {
            if (one->skins[k].run_count) enter_skin(m, one, &one->skins[k], hole);
        }
    }
    if (m->count > 1) qsort(m->entries, m->count, sizeof *m->entries, drawing_order);
    for (size_t i = 0; i < m->count; i++) {
        instance made = describe(m, &m->entries[i]);
        if (!batch_add(&m->instances, &made)) m->count = i;
    }
    batch_upload(&m->instances);
}

/* Draws only the runs that may show. Returns false for want of memory. */
static bool draw_runs(models *m, const model_entry *e) {
    const skin *one = e->skin;
    GLsizei *lengths = grow(m->lengths, &m->length_capacity, one->run_count, sizeof *lengths);
    if (lengths) m->lengths = lengths;
    void *starts = grow((void *)m->starts, &m->start_capacity, one->run_count, sizeof *m->starts);
    if (starts) m->starts = (const void **)starts;
    if (!lengths || !starts) return false;
    GLsizei count = 0;
    bool is_open = false;
    for (size_t run = 0; run < one->run_count; run++) {
        bool shows = may_show(m, e, &one->runs[run]);
        size_t first = run * SKIN_RUN, left = one->given.triangle_count - first;
        if (shows && !is_open) {
            m->starts[count] = buffer_offset(3 * first * sizeof(uint32_t));
            lengths[count++] = 0;
        }
        if (shows) lengths[count - 1] += 3 * (GLsizei)(left < SKIN_RUN ? left : SKIN_RUN);
        is_open = shows;
    }
    glMultiDrawElements(GL_TRIANGLES, lengths, GL_UNSIGNED_INT, m->starts, count);
    return true;
}

/* From behind, and a little deep, in case a front lies in the same plane. */
static void draw_undersides(const skin *one, size_t count) {
    glCullFace(GL_FRONT);
    glEnable(GL_CLIP_DISTANCE0);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 16);
    glDrawElementsInstanced(GL_TRIANGLES, 3 * (GLsizei)one->underside_count, GL_UNSIGNED_INT,
                            buffer_offset(3 * sizeof(uint32_t) * one->given.triangle_count),
                            (GLsizei)count);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_CLIP_DISTANCE0);
    glCullFace(GL_BACK);
}

static void draw_alike(models *m, size_t first, size_t count) {
    const model_entry *e = &m->entries[first];
    batch_bind(&m->instances, first);
    skin_bind(e->skin);
    if (e->faces != BOTH_SIDES) glEnable(GL_CULL_FACE);
    if (e->faces == UNDERSIDES) {
        draw_undersides(e->skin, count);
    } else if (count > 1 || !draw_runs(m, e)) {
        glDrawElementsInstanced(GL_TRIANGLES, 3 * (GLsizei)e->skin->given.triangle_count,
                                GL_UNSIGNED_INT, NULL, (GLsizei)count);
    }
    glDisable(GL_CULL_FACE);
    draw_call_count++;
}

static bool are_alike(const model_entry *a, const model_entry *b) {
    return a->pass == b->pass && a->skin == b->skin && a->faces == b->faces &&
           a->variant == b->variant;
}

bool models_draw(models *m, int pass) {
    for (size_t first = 0, end = 0; first < m->count; first = end) {
        const model_entry *e = &m->entries[first];
        while (end < m->count && are_alike(e, &m->entries[end])) end++;
        if (e->pass != pass) continue;
        if (!shader_family_use(&m->programs, e->variant)) return false;
        draw_alike(m, first, end - first);
    }
    return true;
}
