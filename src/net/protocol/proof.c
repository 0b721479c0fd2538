#include "protocol/proof.h"

#include <sodium.h>
#include <string.h>

_Static_assert(AMNET_KEY_SIZE == crypto_auth_KEYBYTES, "a key is libsodium's");
_Static_assert(AMNET_PROOF_SIZE == crypto_auth_BYTES, "and so is a proof");
_Static_assert(AMNET_BIN_KEY_SIZE == crypto_shorthash_KEYBYTES, "and a table's key");

bool amnet_start_proofs(void) {
    return sodium_init() >= 0;
}

void amnet_random(void *out, size_t size) {
    randombytes_buf(out, size);
}

void amnet_wipe(void *memory, size_t size) {
    sodium_memzero(memory, size);
}

size_t amnet_bin(const uint8_t key[AMNET_BIN_KEY_SIZE], uint64_t value, size_t bin_count) {
    uint64_t hash;
    crypto_shorthash((uint8_t *)&hash, (const uint8_t *)&value, sizeof value, key);
    return (size_t)(hash % bin_count);
}

void amnet_set_secret(amnet_secret *secret, const char *text) {
    static const uint8_t context[] = "amble-net secret";
    *secret = (amnet_secret){0};
    if (!text || !*text) return;
    secret->is_set = true;
    crypto_generichash(secret->key, sizeof secret->key, (const uint8_t *)text, strlen(text),
                       context, sizeof context - 1);
}

amnet_span amnet_prove(const amnet_secret *secret, uint8_t purpose, const uint8_t *nonce,
                       uint8_t room[AMNET_PROOF_SIZE]) {
    if (!secret->is_set) return (amnet_span){room, 0};
    uint8_t question[1 + AMNET_NONCE_SIZE] = {purpose};
    memcpy(question + 1, nonce, AMNET_NONCE_SIZE);
    crypto_auth(room, question, sizeof question, secret->key);
    return (amnet_span){room, AMNET_PROOF_SIZE};
}

bool amnet_is_proof(const amnet_secret *secret, uint8_t purpose, const uint8_t *nonce,
                    amnet_span proof) {
    uint8_t right[AMNET_PROOF_SIZE];
    return proof.size == sizeof right && amnet_prove(secret, purpose, nonce, right).size &&
           crypto_verify_32(right, proof.bytes) == 0;
}
