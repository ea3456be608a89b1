#include "core/edit/Errand.h"

#include "core/terrain/Error.h"

#include <QTimer>

#include <utility>

namespace defilade {
namespace {

using namespace std::chrono_literals;

/// How long work may go on after it has been overtaken.
constexpr auto grace = 150ms;

} // namespace

Errand::Errand()
{
    m_thread.setMaxThreadCount(1);
}

Errand::~Errand()
{
    cancel();
    m_thread.waitForDone();
}

void Errand::ask(const Document& map, Work work)
{
    const bool wasWaiting = m_next != nullptr;
    m_next = std::make_shared<const Job>(Job{map, std::move(work)});
    if (!m_current) {
        startNext();
        Q_EMIT busyChanged();
    } else if (!wasWaiting) {
        QTimer::singleShot(std::max(0ms, grace - std::chrono::milliseconds(m_running.elapsed())), this,
                           [this, overtaken = m_current] {
                               if (overtaken == m_current)
                                   overtaken->cancel();
                           });
    }
}

void Errand::cancel()
{
    m_next.reset();
    if (m_current)
        m_current->cancel();
}

void Errand::startNext()
{
    m_current = m_next ? std::make_shared<Progress>() : nullptr;
    m_running.start();
    if (!m_next) {
        Q_EMIT busyChanged();
        return;
    }
    m_thread.start([this, job = std::exchange(m_next, {}), progress = m_current] {
        run(*job, progress);
        QMetaObject::invokeMethod(this, &Errand::startNext, Qt::QueuedConnection);
    });
}

void Errand::run(const Job& job, const std::shared_ptr<Progress>& progress)
{
    const auto deliver = [&](std::function<void()> result) {
        QMetaObject::invokeMethod(
            this,
            [progress, taken = std::move(result)] {
                if (!progress->isCancelled())
                    taken();
            },
            Qt::QueuedConnection);
    };
    const auto index = [&]() -> const SightIndex& {
        if (m_index)
            m_index->update(job.map.terrain());
        else
            m_index.emplace(job.map.terrain());
        return *m_index;
    };
    try {
        job.work({job.map, index, *progress, deliver});
    } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): the next question is all that matters
    } catch (const Error& error) {
        deliver([this, cause = error.message()] { Q_EMIT failed(cause); });
    } catch (const std::bad_alloc&) {
        m_index.reset();
        deliver([this] { Q_EMIT failed(tr("there is not enough memory")); });
    }
}

} // namespace defilade
