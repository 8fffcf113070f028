#include "sim/worker.h"

#include <glib.h>
#include <stdlib.h>

#include "sim/cli.h"

struct Worker {
    GThreadPool *thread;
    GAsyncQueue *finished;
    void (*job)(void *context);  // NULL when there is none to wait for
    void *context;
};

static void work(void *data, void *unused) {
    (void)unused;
    Worker *worker = data;
    worker->job(worker->context);
    g_async_queue_push(worker->finished, worker);
}

Worker *worker_open(void) {
    Worker *worker = allocate(sizeof *worker);
    worker->thread = g_thread_pool_new(work, NULL, 1, TRUE, NULL);
    worker->finished = g_async_queue_new();
    return worker;
}

void worker_wait(Worker *worker) {
    if (!worker || !worker->job)
        return;
    g_async_queue_pop(worker->finished);
    worker->job = NULL;
}

void worker_close(Worker *worker) {
    if (!worker)
        return;
    worker_wait(worker);
    g_thread_pool_free(worker->thread, FALSE, TRUE);
    g_async_queue_unref(worker->finished);
    free(worker);
}

void worker_start(Worker *worker, void (*job)(void *context), void *context) {
    worker_wait(worker);
    worker->job = job;
    worker->context = context;
    g_thread_pool_push(worker->thread, worker, NULL);
}
