#include "app/editor/Autosave.h"

namespace defilade {

using namespace std::chrono_literals;

Autosave::Autosave(const Session& session, const QString& folder)
    : m_session(session), m_recovery(std::make_unique<Recovery>(folder))
{
    m_timer.setSingleShot(true);
    setDelay(20s);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);
    connect(&session, &Session::historyChanged, this, [this] {
        if (!m_session.isModified())
            discard();
        else if (!m_timer.isActive())
            m_timer.start();
    });
}

Autosave::~Autosave()
{
    m_writing.wait();
}

void Autosave::takeOver(std::unique_ptr<Recovery> recovery)
{
    discard();
    m_recovery = std::move(recovery);
}

void Autosave::discard()
{
    m_timer.stop();
    m_progress->cancel();
    m_writing.wait();
    m_recovery->discard();
}

void Autosave::write()
{
    if (m_writing.wait_for(0s) == std::future_status::timeout) {
        m_timer.start();
        return;
    }
    m_progress = std::make_unique<Progress>();
    m_writing = std::async(std::launch::async, [this, snapshot = m_session.document(), origin = m_origin] {
        try {
            m_recovery->write(snapshot, origin, m_progress.get());
        } catch (const std::exception& error) {
            if (!m_progress->isCancelled())
                Q_EMIT failed(QString::fromUtf8(error.what()));
        }
    });
}

} // namespace defilade
