/* Proving a secret without sending it: the answer to a nonce is its HMAC, by libsodium. */
#ifndef AMNET_PROOF_H
#define AMNET_PROOF_H

#include "base/bytes.h"

enum { AMNET_KEY_SIZE = 32, AMNET_NONCE_SIZE = 32, AMNET_PROOF_SIZE = 32 };

/* A proof for one of these is none for another, even if the secrets are the same. */
enum { AMNET_FOR_PASSWORD = 1, AMNET_FOR_HOLDER = 2, AMNET_FOR_SEAT = 3 };

/* Starts as zeros, which is no secret. */
typedef struct amnet_secret {
    bool is_set;
    uint8_t key[AMNET_KEY_SIZE];
} amnet_secret;

/* Call it before the rest. False if libsodium cannot start. */
bool amnet_start_proofs(void);

void amnet_random(void *out, size_t size);
void amnet_wipe(void *memory, size_t size);

/* A hash for a table, in which nobody who lacks the key can choose a place. */
enum { AMNET_BIN_KEY_SIZE = 16 };
size_t amnet_bin(const uint8_t key[AMNET_BIN_KEY_SIZE], uint64_t value, size_t bin_count);

/* Null and "" are no secret. */
void amnet_set_secret(amnet_secret *secret, const char *text);

/* Returns the proof, which is in `room`; it is empty if there is no secret. */
amnet_span amnet_prove(const amnet_secret *secret, uint8_t purpose, const uint8_t *nonce,
                       uint8_t room[AMNET_PROOF_SIZE]);

/* Nothing proves a secret that is not set. */
bool amnet_is_proof(const amnet_secret *secret, uint8_t purpose, const uint8_t *nonce,
                    amnet_span proof);

#endif
