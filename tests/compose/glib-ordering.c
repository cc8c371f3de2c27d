/* GLib orders threads by futexes and atomics in code that ThreadSanitizer does not see. These
 * wrappers tell it of the order that each call guarantees, and nothing is suppressed. */
#include <dlfcn.h>
#include <glib.h>
#include <sanitizer/tsan_interface.h>

#define ORIGINAL(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

void g_mutex_lock(GMutex *mutex)
{
    ORIGINAL(g_mutex_lock)(mutex);
    __tsan_acquire(mutex);
}

void g_mutex_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    ORIGINAL(g_mutex_unlock)(mutex);
}

void g_cond_wait(GCond *cond, GMutex *mutex)
{
    __tsan_release(mutex);
    ORIGINAL(g_cond_wait)(cond, mutex);
    __tsan_acquire(mutex);
}

void g_async_queue_push(GAsyncQueue *queue, gpointer data)
{
    __tsan_release(queue);
    ORIGINAL(g_async_queue_push)(queue, data);
}

gpointer g_async_queue_timeout_pop(GAsyncQueue *queue, guint64 timeout)
{
    gpointer data = ORIGINAL(g_async_queue_timeout_pop)(queue, timeout);
    __tsan_acquire(queue);
    return data;
}

static _Thread_local GDestroyNotify pending_clear;

static void clear_in_order(gpointer block)
{
    __tsan_acquire(block);
    pending_clear(block);
}

/* The thread that drops the last reference comes after all that dropped theirs. */
void g_atomic_rc_box_release_full(gpointer mem_block, GDestroyNotify clear_func)
{
    __tsan_release(mem_block);
    pending_clear = clear_func;
    ORIGINAL(g_atomic_rc_box_release_full)(mem_block, clear_func ? clear_in_order : NULL);
}
