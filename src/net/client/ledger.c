#include "client/ledger.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_EVENTS = 65536 }; /* that pile up while the host's game stands still */

typedef struct sort {
    amble_id subject, other;
    uint32_t kind, code;
} sort;

typedef struct account {
    sort sort;
    uint32_t given;     /* to the host, and not confirmed */
    uint32_t predicted; /* how many of those are in the prediction as it stands */
    uint64_t frame;     /* the last in which one was predicted */
} account;

static account *accounts_of(const amnet_ledger *ledger, size_t *count) {
    *count = ledger->accounts.size / sizeof(account);
    return (account *)ledger->accounts.bytes;
}

static int by_sort(const void *a, const void *b) {
    return memcmp(a, b, sizeof(sort));
}

static account *find_account(amnet_ledger *ledger, const amble_event *event, bool opening) {
    sort wanted = {event->subject, event->other, event->kind, event->code};
    size_t count, low = 0;
    account *accounts = accounts_of(ledger, &count);
    for (size_t high = count; low < high;) {
        size_t middle = (low + high) / 2;
        int order = by_sort(&accounts[middle].sort, &wanted);
        if (order == 0) return &accounts[middle];
        if (order < 0) low = middle + 1;
        if (order > 0) high = middle;
    }
    if (!opening || !amnet_extend(&ledger->accounts, sizeof(account))) return NULL;
    account *opened = (account *)ledger->accounts.bytes + low;
    memmove(opened + 1, opened, (count - low) * sizeof *opened);
    *opened = (account){.sort = wanted};
    return opened;
}

static void give_event(amnet_ledger *ledger, const amble_event *event) {
    if (ledger->events.size < MOST_EVENTS * sizeof *event)
        amnet_put(&ledger->events, event, sizeof *event);
}

void amnet_book_predicted(amnet_ledger *ledger, const amble_world *world, uint64_t frame) {
    uint32_t count;
    const amble_event *events = amble_world_events(world, &count);
    for (uint32_t i = 0; i < count; i++) {
        account *found = find_account(ledger, &events[i], true);
        if (!found) continue; /* it comes when it is confirmed */
        found->frame = frame;
        if (++found->predicted <= found->given) continue;
        found->given++;
        give_event(ledger, &events[i]);
    }
}

void amnet_book_confirmed(amnet_ledger *ledger, const amble_world *world) {
    uint32_t count;
    const amble_event *events = amble_world_events(world, &count);
    for (uint32_t i = 0; i < count; i++) {
        account *found = find_account(ledger, &events[i], false);
        if (!found || !found->given) {
            give_event(ledger, &events[i]);
            continue;
        }
        if (found->predicted) found->predicted--;
        if (--found->given) continue;
        size_t after =
            ledger->accounts.size - (size_t)((uint8_t *)(found + 1) - ledger->accounts.bytes);
        memmove(found, found + 1, after);
        ledger->accounts.size -= sizeof *found;
    }
}

void amnet_reopen_ledger(amnet_ledger *ledger) {
    size_t count;
    account *accounts = accounts_of(ledger, &count);
    for (size_t i = 0; i < count; i++) accounts[i].predicted = 0;
}

void amnet_write_off(amnet_ledger *ledger, uint64_t oldest) {
    size_t count, kept = 0;
    account *accounts = accounts_of(ledger, &count);
    for (size_t i = 0; i < count; i++) {
        if (accounts[i].predicted || accounts[i].frame >= oldest) accounts[kept++] = accounts[i];
    }
    ledger->accounts.size = kept * sizeof *accounts;
    ledger->accounts.failed = false;
}

static bool translate(amble_id *id, amnet_identity from, amnet_identity to) {
    if (!*id) return true;
    *id = *id == from.seat ? to.seat : *id == from.actor ? to.actor : 0;
    return *id != 0;
}

void amnet_move_ledger(amnet_ledger *ledger, amnet_identity from, amnet_identity to) {
    size_t count, kept = 0;
    account *accounts = accounts_of(ledger, &count);
    for (size_t i = 0; i < count; i++) {
        if (translate(&accounts[i].sort.subject, from, to) &&
            translate(&accounts[i].sort.other, from, to))
            accounts[kept++] = accounts[i];
    }
    if (kept) qsort(accounts, kept, sizeof *accounts, by_sort);
    ledger->accounts.size = kept * sizeof *accounts;
    amnet_clear(&ledger->events);
}

void amnet_free_ledger(amnet_ledger *ledger) {
    amnet_free(&ledger->accounts);
    amnet_free(&ledger->events);
}
