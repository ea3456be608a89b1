// Tells ThreadSanitizer of the orderings that Qt promises, which it can't see inside the system's Qt.
// The linker sends our calls of each `__wrap_` function's namesake here.

#include <QEvent>
#include <QObject>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier): the linker's names
extern "C" {

bool realInvoke(QObject*, void*, Qt::ConnectionType, void*) asm("__real_" INVOKE);
bool wrapInvoke(QObject*, void*, Qt::ConnectionType, void*) asm("__wrap_" INVOKE);
void realStart(QThreadPool*, std::function<void()>, int) asm("__real_" START);
void wrapStart(QThreadPool*, std::function<void()>, int) asm("__wrap_" START);
bool realWait(QThreadPool*, int) asm("__real_" WAIT);
bool wrapWait(QThreadPool*, int) asm("__wrap_" WAIT);
int __real___tsan_atomic32_load(const volatile int*, int);

/// A queued call runs after it was made.
bool wrapInvoke(QObject* receiver, void* slot, Qt::ConnectionType type, void* result)
{
    __tsan_release(receiver);
    return realInvoke(receiver, slot, type, result);
}

/// A pool's job runs after it was started and, since ours have one thread, after the job before it.
void wrapStart(QThreadPool* pool, std::function<void()> job, int priority)
{
    auto held = std::make_shared<std::function<void()>>(std::move(job));
    std::function<void()> announced = [pool, held] {
        __tsan_acquire(pool);
        std::exchange(*held, {})();
        __tsan_release(pool);
    };
    __tsan_release(pool);
    realStart(pool, std::move(announced), priority);
}

bool wrapWait(QThreadPool* pool, int milliseconds)
{
    const bool isDone = realWait(pool, milliseconds);
    __tsan_acquire(pool);
    return isDone;
}

/// Qt's shared classes write in place once a relaxed load shows that no other thread holds their data.
int __wrap___tsan_atomic32_load(const volatile int* address, int order)
{
    return __real___tsan_atomic32_load(address, order == __ATOMIC_RELAXED ? __ATOMIC_ACQUIRE : order);
}
}
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)

namespace {

bool noteDelivery(void** delivery)
{
    if (static_cast<QEvent*>(delivery[1])->type() == QEvent::MetaCall)
        __tsan_acquire(delivery[0]);
    return false;
}

const bool isWatching = QInternal::registerCallback(QInternal::EventNotifyCallback, noteDelivery);

} // namespace
