#include "core/edit/Surveyor.h"

#include <utility>

namespace defilade {

Surveyor::Surveyor() : m_thread([this] { run(); }) {}

Surveyor::~Surveyor()
{
    cancel();
    {
        const std::scoped_lock lock(m_mutex);
        m_isStopping = true;
    }
    m_changed.notify_all();
    m_thread.join();
}

void Surveyor::ask(const Terrain& terrain, const OverlayQuestion& question)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_next = Job{terrain, question};
        if (m_answer)
            m_answer->isLatest = false;
        if (m_current && m_currentHasAnswered)
            m_current->cancel();
    }
    m_changed.notify_all();
}

void Surveyor::cancel()
{
    const std::scoped_lock lock(m_mutex);
    m_next.reset();
    m_answer.reset();
    m_currentHasAnswered = true;
    if (m_current)
        m_current->cancel();
}

std::optional<Surveyor::Answer> Surveyor::take(std::chrono::milliseconds patience)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait_for(lock, patience, [this] { return !m_next && m_currentHasAnswered; });
    return std::exchange(m_answer, {});
}

void Surveyor::run()
{
    std::optional<SightIndex> index;
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_next || m_isStopping; });
        if (m_isStopping)
            return;
        const Job job = *std::exchange(m_next, {});
        m_current = job.progress;
        m_currentHasAnswered = false;
        lock.unlock();
        work(job, index);
        lock.lock();
        m_currentHasAnswered = true;
    }
}

void Surveyor::work(const Job& job, std::optional<SightIndex>& index)
{

    const auto deliver = [&](Overlay overlay) {
        {
            const std::scoped_lock lock(m_mutex);
            if (job.progress->isCancelled())
                return;
            m_answer = Answer{std::move(overlay), !m_next};
            m_currentHasAnswered = true;
            if (m_next)
                job.progress->cancel();
        }
        m_changed.notify_all();
        Q_EMIT answered();
    };
    try {
        if (index)
            index->update(job.terrain);
        else
            index.emplace(job.terrain);
        survey(*index, job.question, *job.progress, deliver);
    } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): the next question is all that matters
    } catch (const std::bad_alloc&) {
        index.reset();
        Q_EMIT gaveUp();
    }
}

} // namespace defilade
