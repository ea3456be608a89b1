#pragma once

#include <atomic>
#include <exception>

namespace defilade {

/// Thrown out of work that was cancelled. It is not an error, and nothing is reported.
class Cancelled : public std::exception {};

/// Shared between long work and whoever waits for it, on any threads.
class Progress {
public:
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    double share() const { return m_share; }

    void stopIfCancelled() const
    {
        if (m_cancelled)
            throw Cancelled();
    }

    /// Adds to the share done, and throws `Cancelled` if the work is no longer wanted.
    void advance(double share)
    {
        stopIfCancelled();
        m_share += share;
    }

private:
    std::atomic<double> m_share{0};
    std::atomic<bool> m_cancelled{false};
};

/// For work that may have nobody waiting for it.
inline void stopIfCancelled(const Progress* progress)
{
    if (progress)
        progress->stopIfCancelled();
}

} // namespace defilade
