#include "thread_pool.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

/* Several ranges for each thread even out uneven work; a short one is not worth a wake-up. */
enum { RANGES_PER_THREAD = 4, SHORTEST_RANGE = 16 };

struct thread_pool {
    pthread_mutex_t lock; /* guards all below but the workers */
    pthread_cond_t has_work, all_done;
    amble_task task;
    void *context;
    uint32_t count, range;
    uint32_t taken, done; /* how many of the items */
    bool stopping;
    uint32_t worker_count;
    pthread_t workers[];
};

/* Does ranges until none is left. Called, and returns, with the lock held. */
static void drain(thread_pool *pool) {
    while (pool->taken < pool->count) {
        uint32_t begin = pool->taken, left = pool->count - begin;
        uint32_t length = left < pool->range ? left : pool->range;
        amble_task task = pool->task;
        void *context = pool->context;
        pool->taken += length;
        pthread_mutex_unlock(&pool->lock);
        task(context, begin, begin + length);
        pthread_mutex_lock(&pool->lock);
        pool->done += length;
        if (pool->done == pool->count) pthread_cond_signal(&pool->all_done);
    }
}

static void *work(void *user) {
    thread_pool *pool = user;
    pthread_mutex_lock(&pool->lock);
    for (drain(pool); !pool->stopping; drain(pool)) {
        pthread_cond_wait(&pool->has_work, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

void thread_pool_for(void *user, uint32_t count, amble_task task, void *context) {
    thread_pool *pool = user;
    uint32_t range = count / ((pool->worker_count + 1) * RANGES_PER_THREAD) + 1;
    pthread_mutex_lock(&pool->lock);
    pool->task = task;
    pool->context = context;
    pool->count = count;
    pool->range = range < SHORTEST_RANGE ? SHORTEST_RANGE : range;
    pool->taken = pool->done = 0;
    if (count > pool->range) pthread_cond_broadcast(&pool->has_work);
    drain(pool);
    while (pool->done < count) pthread_cond_wait(&pool->all_done, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

thread_pool *thread_pool_create(uint32_t threads) {
    thread_pool *pool = calloc(1, sizeof *pool + threads * sizeof pool->workers[0]);
    if (!pool) return NULL;
    if (pthread_mutex_init(&pool->lock, NULL) || pthread_cond_init(&pool->has_work, NULL) ||
        pthread_cond_init(&pool->all_done, NULL)) {
        free(pool);
        return NULL;
    }
    for (; pool->worker_count + 1 < threads; pool->worker_count++) {
        if (pthread_create(&pool->workers[pool->worker_count], NULL, work, pool) != 0) {
            thread_pool_destroy(pool);
            return NULL;
        }
    }
    return pool;
}

void thread_pool_destroy(thread_pool *pool) {
    if (!pool) return;
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (uint32_t i = 0; i < pool->worker_count; i++) pthread_join(pool->workers[i], NULL);
    pthread_cond_destroy(&pool->all_done);
    pthread_cond_destroy(&pool->has_work);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
