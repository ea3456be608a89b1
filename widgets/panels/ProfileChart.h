#pragma once

#include "core/edit/Session.h"

#include <QWidget>

namespace defilade {

/// The section along the current sight line, and a close-up of how much of the target is seen.
class ProfileChart : public QWidget {
    Q_OBJECT

public:
    explicit ProfileChart(Session& session, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {600, 140}; }
    QSize minimumSizeHint() const override { return {200, 110}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Session& m_session;
};

} // namespace defilade
