#pragma once

#include <QTimer>

namespace defilade {

/// Tells of answers that come in by the thousand only a few times a second, since each telling has whole
/// lists redrawn. The first after a lull, and the last, are told at once.
class Bulletin : public QObject {
    Q_OBJECT

public:
    Bulletin()
    {
        m_pause.setSingleShot(true);
        m_pause.setInterval(std::chrono::milliseconds(150));
        connect(&m_pause, &QTimer::timeout, this, [this] {
            if (m_hasNews)
                report(false);
        });
    }

    void report(bool isLast)
    {
        m_hasNews = !isLast && m_pause.isActive();
        if (m_hasNews)
            return;
        isLast ? m_pause.stop() : m_pause.start();
        Q_EMIT due();
    }

Q_SIGNALS:
    void due();

private:
    QTimer m_pause;
    bool m_hasNews = false;
};

} // namespace defilade
