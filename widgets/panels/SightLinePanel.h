#pragma once

#include "core/edit/Session.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace defilade {

class HeightBox;

/// The current sight line: which it is, the heights of its ends, its verdict and its profile.
class SightLinePanel : public QWidget {
    Q_OBJECT

public:
    explicit SightLinePanel(Session& session, QWidget* parent = nullptr);

private:
    struct EndFields {
        LineEnd SightLine::* end;
        QComboBox* type;
        HeightBox* height;
    };

    EndFields makeEndFields(LineEnd SightLine::* end, const QString& name);
    void alter(const QString& title, const std::function<void(SightLine&)>& change);
    void refresh();

    Session& m_session;
    QWidget* m_controls;
    QComboBox* m_lines;
    std::array<EndFields, 2> m_ends{};
    QAction* m_pin;
    QLabel* m_verdict;
};

} // namespace defilade
