/* Each platform reads its signals, and then all move. */
#include "world/tick/tick.h"

void amb_place_volume(amble_world *world, const amb_platform *platform) {
    amb_trigger *trigger = amb_at(world, AMB_TRIGGERS, platform->trigger);
    if (!trigger) return;
    const amb_solid *deck = &amb_solids(world)[platform->deck];
    trigger->volume.center = deck->pose.position;
    trigger->volume.turn = deck->pose.turn;
    trigger->yaw = deck->pose.yaw;
    trigger->enabled = platform->kind == AMBLE_DECK_LILYPAD || platform->journey.on;
}

static void report_platform(amble_world *world, uint32_t slot, uint32_t kind) {
    amb_report(world, kind, amb_id_of(world, AMBLE_KIND_PLATFORM, slot), 0, 0);
}

static void run_charge(amble_world *world, uint32_t slot, const amb_setting *setting) {
    amb_platform *platform = &amb_platforms(world)[slot];
    amb_charge *charge = &platform->charge;
    bool was_warning = amb_is_warning(charge, setting->tuning),
         was_shocking = amb_is_shocking(charge);
    const amb_journey *journey = &platform->journey;
    amb_charge_advance(charge, journey->on, setting->tuning, setting->step);
    if (!journey->on && !platform->active && journey->node == 0) amb_charge_drain(charge);
    amb_solids(world)[platform->deck].shocking = amb_is_shocking(charge);
    if (!was_warning && amb_is_warning(charge, setting->tuning))
        report_platform(world, slot, AMBLE_EVENT_PLATFORM_WARN);
    if (!was_shocking && amb_is_shocking(charge))
        report_platform(world, slot, AMBLE_EVENT_PLATFORM_SHOCK);
}

static bool move_platform(amble_world *world, uint32_t slot, float step) {
    amb_platform *platform = &amb_platforms(world)[slot];
    const amb_path *path = amb_def_content(world->defs, platform->path, AMB_DEF_PATH);
    amble_bool was_travelling = platform->journey.travelling;
    amb_journey_advance(&platform->journey, path, platform->active, step);

    amb_solid *deck = &amb_solids(world)[platform->deck];
    amb_node node = amb_journey_pose(&platform->journey, path);
    deck->previous = deck->pose;
    deck->pose.position = node.position;
    if (node.yaw != deck->pose.yaw) deck->pose = amb_pose_of(node.position, node.yaw);
    amb_place_volume(world, platform);
    if (platform->journey.travelling != was_travelling && platform->kind != AMBLE_DECK_LILYPAD)
        report_platform(world, slot,
                        was_travelling ? AMBLE_EVENT_PLATFORM_STOP : AMBLE_EVENT_PLATFORM_START);
    return amb_solid_moved(deck);
}

bool amb_run_platforms(amble_world *world, const amb_setting *setting) {
    amb_platform *platform;
    AMB_EACH(platform, slot, world, AMB_PLATFORMS)
        platform->active = amb_is_active(world, platform->first_wire);
    bool moved = false;
    AMB_EACH(platform, slot, world, AMB_PLATFORMS) {
        moved |= move_platform(world, slot, setting->step);
        if (platform->kind == AMBLE_DECK_ELECTRIC) run_charge(world, slot, setting);
    }
    return moved;
}
