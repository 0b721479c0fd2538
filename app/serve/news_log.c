#include "news_log.h"

#include "log.h"

#define COUNT(array) (sizeof(array) / sizeof(array)[0])

static const char *const reasons[] = {
    [AMBLE_LEFT_QUIT] = "quit",       [AMBLE_LEFT_LOST] = "lost",
    [AMBLE_LEFT_KICKED] = "kicked",   [AMBLE_LEFT_FLOODED] = "flooded",
    [AMBLE_LEFT_GARBLED] = "garbled", [AMBLE_LEFT_STALLED] = "stalled"};

static const char *const channels[] = {
    [AMBLE_CHAT_SAY] = "say", [AMBLE_CHAT_OUT_OF_CHARACTER] = "ooc", [AMBLE_CHAT_EMOTE] = "emote"};

void news_log_begin(const char *event, const amble_news *news, uint32_t tick) {
    log_begin(event);
    log_whole("tick", tick);
    if (news->kind != AMBLE_NEWS_REFUSED) log_whole("seat", news->seat);
    log_text("name", news->name);
    log_text("address", news->address);
}

static bool begin_refusal(const amble_news *news, uint32_t tick, refusals *recent, double now) {
    if (now - recent->since >= 1) *recent = (refusals){.since = now, .unlogged = recent->unlogged};
    if (recent->logged == REFUSALS_A_SECOND) {
        recent->unlogged++;
        return false;
    }
    news_log_begin("refused", news, tick);
    if (recent->unlogged) log_whole("unlogged", recent->unlogged);
    recent->logged++;
    recent->unlogged = 0;
    return true;
}

void news_log(const amble_news *news, uint32_t tick, refusals *recent, double now) {
    uint32_t code = news->code;
    switch (news->kind) {
    case AMBLE_NEWS_JOINED:
        news_log_begin("joined", news, tick);
        log_bool("back", code);
        break;
    case AMBLE_NEWS_LEFT:
        news_log_begin("left", news, tick);
        log_text("reason", code < COUNT(reasons) ? reasons[code] : "other");
        break;
    case AMBLE_NEWS_CHAT:
        news_log_begin("chat", news, tick);
        log_text("channel", code < COUNT(channels) ? channels[code] : "other");
        break;
    case AMBLE_NEWS_HOLDER:
        news_log_begin("holder", news, tick);
        log_bool("proved", code);
        break;
    case AMBLE_NEWS_MENDED:
        news_log_begin("mended", news, tick);
        break;
    case AMBLE_NEWS_REFUSED:
        if (!begin_refusal(news, tick, recent, now)) return;
        break;
    default:
        return;
    }
    if (*news->text) log_text("text", news->text);
    log_end();
}
