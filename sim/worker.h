// A thread that does one job at a time, so that the caller can do another meanwhile.
#ifndef SIM_WORKER_H
#define SIM_WORKER_H

typedef struct Worker Worker;

Worker *worker_open(void);
// These two take NULL, and a worker with no job.
void worker_wait(Worker *worker);
void worker_close(Worker *worker);

// Waits for the last job first. What the job touches is its own until worker_wait.
void worker_start(Worker *worker, void (*job)(void *context), void *context);

#endif
