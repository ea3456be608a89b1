#pragma once

#include "core/document/Document.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

namespace defilade {

/// Does one kind of work off the UI thread, on snapshots, always going on to the latest that was asked.
///
/// Work that has only just begun is left to finish, so that answers keep coming during a drag.
class Errand : public QObject {
    Q_OBJECT

public:
    struct Site {
        const Document& map;
        /// Of the map. It is brought up to date only if it is asked for.
        std::function<const SightIndex&()> index;
        Progress& progress;
        /// Runs it on the UI thread, unless the work has been cancelled by then.
        std::function<void(std::function<void()>)> deliver;
    };
    using Work = std::function<void(const Site&)>;

    Errand();
    ~Errand() override;

    void ask(const Document& map, Work work);
    /// Nothing that was asked before is delivered after this.
    void cancel();

    bool isBusy() const { return m_current != nullptr; }
    double share() const { return m_current ? m_current->share() : 0; }

Q_SIGNALS:
    void busyChanged();
    void failed(const QString& cause);

private:
    struct Job {
        Document map;
        Work work;
    };

    void startNext();
    void run(const Job& job, const std::shared_ptr<Progress>& progress);

    std::shared_ptr<const Job> m_next;
    std::shared_ptr<Progress> m_current;
    QElapsedTimer m_running;
    std::optional<SightIndex> m_index; ///< only the work touches it
    QThreadPool m_thread;
};

} // namespace defilade
