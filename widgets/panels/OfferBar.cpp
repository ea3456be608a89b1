#include "widgets/panels/OfferBar.h"

#include "widgets/panels/Forms.h"
#include "widgets/panels/KnobField.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QTimer>

namespace defilade {

OfferBar::OfferBar(Session& session, const Offer& offer, QWidget* parent) : QFrame(parent)
{
    setObjectName("offer");
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 6, 6);
    row->addWidget(plainLabel(offer.text));
    KnobField* figure = offer.figure ? new KnobField(*offer.figure) : nullptr;
    if (figure)
        row->addWidget(figure);
    auto* accept = new QPushButton(offer.action);
    accept->setObjectName("accept-offer");
    accept->setDefault(true);
    auto* decline = new QPushButton(tr("No, thanks"));
    row->addWidget(accept);
    row->addWidget(decline);

    const auto takeIt = [this, figure, take = offer.accept] {
        if (auto* number = findChild<QAbstractSpinBox*>())
            number->interpretText();
        dismiss();
        take(figure ? figure->value() : 0);
    };
    connect(accept, &QPushButton::clicked, this, takeIt);
    // Enter takes it from the map too, until the next gesture begins; but not the Enter that led to it.
    QTimer::singleShot(0, this, [this, parent, takeIt] {
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
            if (isHidden())
                return;
            auto* shortcut = new QShortcut(key, parent, this, takeIt, Qt::WidgetWithChildrenShortcut);
            connect(this, &OfferBar::dismissed, shortcut, [shortcut] {
                shortcut->setEnabled(false);
                shortcut->deleteLater();
            });
        }
    });
    connect(&session, &Session::interrupting, this, &OfferBar::dismiss);
    connect(decline, &QPushButton::clicked, this, &OfferBar::dismiss);
    connect(&session, &Session::changed, this, &OfferBar::dismiss);
    connect(&session, &Session::offered, this, &OfferBar::dismiss);
    parent->installEventFilter(this);
    place();
    show();
    if (auto* number = findChild<QAbstractSpinBox*>()) {
        number->setFocus();
        number->selectAll();
    }
}

bool OfferBar::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void OfferBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    event->ignore();
}

void OfferBar::place()
{
    adjustSize();
    move(std::max(0, (parentWidget()->width() - width()) / 2), 8);
}

void OfferBar::dismiss()
{
    Q_EMIT dismissed(isAncestorOf(QApplication::focusWidget()));
    hide();
    setObjectName({});
    deleteLater();
}

} // namespace defilade
