#pragma once

#include "core/edit/Session.h"
#include "core/tactics/Check.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace defilade {

class HeightBox;
class LiveChecks;

/// The current sight line, or the selected check's: which it is, the heights of its ends, its verdict and its
/// profile.
class SightLinePanel : public QWidget {
    Q_OBJECT

public:
    explicit SightLinePanel(Session& session);

private:
    struct EndFields {
        LineEnd SightLine::* end;
        QComboBox* type;
        HeightBox* height;
    };

    EndFields makeEndFields(LineEnd SightLine::* end, const QString& name);
    void alter(const QString& title, const std::function<void(SightLine&)>& change);
    void keepAs(Check::Must must);
    void refresh();

    Session& m_session;
    LiveChecks& m_checks;
    QWidget* m_controls;
    QComboBox* m_lines;
    std::array<EndFields, 2> m_ends{};
    QAction* m_pin;
    QAction* m_keep = nullptr;
    QLabel* m_verdict;
};

} // namespace defilade
