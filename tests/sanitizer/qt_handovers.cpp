// Qt is not built with ThreadSanitizer, which therefore cannot see its locks. The linker puts these functions around
// Qt's own, and they state the order that Qt guarantees where work passes from one thread to another.
#include <QCoreApplication>
#include <QFutureInterface>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

#define LLAB_REAL(symbol) asm("__real_" symbol)
#define LLAB_WRAP(symbol) asm("__wrap_" symbol)
#define LLAB_INVOKE "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
#define LLAB_START "_ZN11QThreadPool5startEP9QRunnablei"
#define LLAB_WAIT "_ZN11QThreadPool11waitForDoneEi"
#define LLAB_LET_GO "_ZNK20QFutureInterfaceBase6derefTEv"

bool realInvoke(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*) LLAB_REAL(LLAB_INVOKE);
void realStart(QThreadPool*, QRunnable*, int) LLAB_REAL(LLAB_START);
bool realWait(QThreadPool*, int) LLAB_REAL(LLAB_WAIT);
bool realLetGo(QFutureInterfaceBase*) LLAB_REAL(LLAB_LET_GO);

bool invoke(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*) LLAB_WRAP(LLAB_INVOKE);
void start(QThreadPool*, QRunnable*, int) LLAB_WRAP(LLAB_START);
void startFunction(QThreadPool*, std::function<void()>, int) LLAB_WRAP("_ZN11QThreadPool5startESt8functionIFvvEEi");
bool wait(QThreadPool*, int) LLAB_WRAP(LLAB_WAIT);
bool letGo(QFutureInterfaceBase*) LLAB_WRAP(LLAB_LET_GO);

namespace {

class HandedOver : public QRunnable {
public:
    HandedOver(QThreadPool* pool, QRunnable* job) : pool_(pool), job_(job) { __tsan_release(this); }

    void run() override {
        __tsan_acquire(this);
        const bool isOurs = job_->autoDelete();
        job_->run();
        if (isOurs)
            delete job_;
        __tsan_release(pool_);
    }

private:
    QThreadPool* pool_;
    QRunnable* job_;
};

class QueuedCalls : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (event->type() == QEvent::MetaCall)
            __tsan_acquire(receiver);
        return false;
    }
};

void watchQueuedCalls() {
    QCoreApplication::instance()->installEventFilter(new QueuedCalls(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchQueuedCalls)

bool invoke(QObject* receiver, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type, void* result) {
    __tsan_release(receiver);
    return realInvoke(receiver, slot, type, result);
}

void start(QThreadPool* pool, QRunnable* job, int priority) {
    realStart(pool, new HandedOver(pool, job), priority);
}

void startFunction(QThreadPool* pool, std::function<void()> work, int priority) {
    start(pool, QRunnable::create(std::move(work)), priority);
}

bool wait(QThreadPool* pool, int milliseconds) {
    const bool isDone = realWait(pool, milliseconds);
    __tsan_acquire(pool);
    return isDone;
}

bool letGo(QFutureInterfaceBase* future) {
    __tsan_release(&future->resultStoreBase());
    const bool isStillHeld = realLetGo(future);
    if (!isStillHeld)
        __tsan_acquire(&future->resultStoreBase());
    return isStillHeld;
}
