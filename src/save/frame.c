#include "save/frame.h"

#include "base/marks.h"

#include <string.h>

enum { SEALED_PART = AMB_SAVE_HEADER_SIZE - sizeof(uint32_t) };

void amb_seal_save(uint8_t *bytes, size_t size) {
    amb_writer header = {bytes, AMB_SAVE_HEADER_SIZE, 0};
    amb_put_bytes(&header, AMB_SAVE_MARK, AMB_MARK_SIZE);
    amb_put_u32(&header, AMB_SAVE_FORMAT);
    amb_put_u64(&header, size);
    amb_put_u32(&header, amb_crc32(0, bytes + AMB_SAVE_HEADER_SIZE, size - AMB_SAVE_HEADER_SIZE));
    amb_put_u32(&header, amb_crc32(0, bytes, SEALED_PART));
}

/* With the true mark, so that a save whose own is spoilt is still known for one. */
static bool is_header_sound(const uint8_t *bytes) {
    amb_reader seal = {bytes + SEALED_PART, sizeof(uint32_t), false};
    return amb_get_u32(&seal) == amb_crc32(amb_crc32(0, AMB_SAVE_MARK, AMB_MARK_SIZE),
                                           bytes + AMB_MARK_SIZE, SEALED_PART - AMB_MARK_SIZE);
}

static bool check_save_header(const uint8_t *bytes, size_t size, amble_error *error) {
    if (!size) return amb_fail(error, AMBLE_ERR_FORMAT, "", "the save is cut off: it is empty");
    bool marked = memcmp(bytes, AMB_SAVE_MARK, size < AMB_MARK_SIZE ? size : AMB_MARK_SIZE) == 0;
    bool sound = size >= AMB_SAVE_HEADER_SIZE && is_header_sound(bytes);
    if (size >= AMB_MARK_SIZE && memcmp(bytes, AMB_RECORDING_MARK, AMB_MARK_SIZE) == 0)
        return amb_fail(error, AMBLE_ERR_FORMAT, "", "this is a recording, not a save");
    if (amb_was_taken_for_text(bytes, size, AMB_SAVE_MARK))
        return amb_fail(error, AMBLE_ERR_FORMAT, "", "the save is damaged: " AMB_TAKEN_FOR_TEXT);
    if (!marked && !sound) return amb_fail(error, AMBLE_ERR_FORMAT, "", "this is not a save");
    if (size < AMB_SAVE_HEADER_SIZE)
        return amb_fail(error, AMBLE_ERR_FORMAT, "", "the save is cut off within its header");
    return (marked && sound) || amb_fail(error, AMBLE_ERR_FORMAT, "",
                                         "the save is damaged: its header fails its checksum");
}

bool amb_unseal_save(const void *bytes, size_t size, amb_save_frame *out, amble_error *error) {
    if ((size && !amb_check_given(error, "bytes", bytes)) || !check_save_header(bytes, size, error))
        return false;
    amb_reader reader = {bytes, size, false};
    amb_get_bytes(&reader, AMB_MARK_SIZE);
    out->format = amb_get_u32(&reader);
    uint64_t whole = amb_get_u64(&reader);
    out->checksum = amb_get_u32(&reader);
    amb_get_u32(&reader);
    out->body = reader;

    if (out->format > AMB_SAVE_FORMAT) {
        return amb_fail(error, AMBLE_ERR_VERSION, "",
                        "the save is too new: it has format %lu, and amble %s reads up to %d",
                        (unsigned long)out->format, amble_version(), AMB_SAVE_FORMAT);
    }
    if (size != whole) {
        return amb_fail(error, AMBLE_ERR_FORMAT, "",
                        "the save is %s: it has %llu bytes, and should have %llu",
                        size < whole ? "cut off" : "damaged", (unsigned long long)size,
                        (unsigned long long)whole);
    }
    return (out->format && amb_crc32(0, reader.bytes, reader.left) == out->checksum) ||
           amb_fail(error, AMBLE_ERR_FORMAT, "", "the save is damaged: it fails its checksum");
}
