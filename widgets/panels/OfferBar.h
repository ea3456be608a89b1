#pragma once

#include "core/edit/Session.h"

#include <QFrame>

namespace defilade {

/// Shows an offer along the top of its parent, over the map, until it is taken, dismissed or out of date.
class OfferBar : public QFrame {
    Q_OBJECT

public:
    OfferBar(Session& session, const Offer& offer, QWidget* parent);

Q_SIGNALS:
    void dismissed(bool hadKeyboard);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void place();
    void dismiss();
};

} // namespace defilade
