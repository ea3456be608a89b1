#pragma once

#include "core/document/Overlay.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace defilade {

/// Works overlays out on its own thread, on snapshots, always going on to the latest question.
///
/// While a drag asks faster than it can answer, the questions in between are dropped. The one in hand gets
/// its first answer, so that the picture keeps moving, and is then refined no further.
class Surveyor : public QObject {
    Q_OBJECT

public:
    struct Answer {
        Overlay overlay;
        bool isLatest; ///< nothing has been asked since
    };

    Surveyor();
    ~Surveyor() override;

    void ask(const Terrain& terrain, const OverlayQuestion& question);
    /// Stops all work. No answer to an earlier question arrives after this.
    void cancel();
    /// The newest answer not yet taken. If the latest question has none yet, it waits up to `patience`.
    std::optional<Answer> take(std::chrono::milliseconds patience = {});

Q_SIGNALS:
    /// From the surveyor's thread.
    void answered();
    /// For lack of memory.
    void gaveUp();

private:
    struct Job {
        Terrain terrain;
        OverlayQuestion question;
        std::shared_ptr<Progress> progress = std::make_shared<Progress>();
    };

    void run();
    void work(const Job& job, std::optional<SightIndex>& index);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::optional<Job> m_next;
    std::shared_ptr<Progress> m_current;
    bool m_currentHasAnswered = true;
    std::optional<Answer> m_answer;
    bool m_isStopping = false;
    std::thread m_thread;
};

} // namespace defilade
