#pragma once

#include "core/edit/Session.h"

#include <QWidget>

namespace defilade {

/// The section along the current sight line or the selected check's, and a close-up of how much of the target
/// is seen.
class ProfileChart : public QWidget {
    Q_OBJECT

public:
    explicit ProfileChart(Session& session);

    QSize sizeHint() const override { return {600, 140}; }
    QSize minimumSizeHint() const override { return {200, 110}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Null if there is no line.
    const LineReading* reading() const;
    /// Why the target, if it is a vehicle and sees the viewer, can't fire back; else empty.
    QString gunTrouble() const;
    void refresh();

    Session& m_session;
};

} // namespace defilade
