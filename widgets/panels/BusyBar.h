#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

class QProgressBar;
class QPushButton;

namespace defilade {

class Errand;

/// An errand's progress, with Cancel. It shows only once the work has lasted long enough to be noticed.
class BusyBar : public QWidget {
    Q_OBJECT

public:
    BusyBar(Errand& errand, const std::function<void()>& resume);

private:
    void follow();
    void showState();

    Errand& m_errand;
    QProgressBar* m_bar;
    QPushButton* m_button;
    QTimer m_tick;
    bool m_isStopped = false;
};

} // namespace defilade
