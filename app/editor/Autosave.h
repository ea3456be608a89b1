#pragma once

#include "core/edit/Session.h"
#include "core/io/Recovery.h"

#include <QTimer>

#include <future>

namespace defilade {

/// Keeps a recovery copy of unsaved work up to date, from a snapshot and on another thread.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(const Session& session, const QString& folder);
    ~Autosave() override;

    /// How long after a change the copy is written.
    void setDelay(std::chrono::milliseconds delay) { m_timer.setInterval(delay); }
    void setOrigin(const QString& path) { m_origin = path; }
    /// Carries on with a recovered copy, so that the work is never without one.
    void takeOver(std::unique_ptr<Recovery> recovery);
    /// The user has saved the work, or let it go.
    void discard();

Q_SIGNALS:
    void failed(const QString& cause);

private:
    void write();

    const Session& m_session;
    std::unique_ptr<Recovery> m_recovery;
    QString m_origin;
    QTimer m_timer;
    std::unique_ptr<Progress> m_progress = std::make_unique<Progress>();
    std::future<void> m_writing = std::async(std::launch::deferred, [] {});
};

} // namespace defilade
