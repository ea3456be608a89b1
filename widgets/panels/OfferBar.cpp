#include "widgets/panels/OfferBar.h"

#include "widgets/panels/Forms.h"
#include "widgets/panels/KnobField.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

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

    m_accept = [this, figure, take = offer.accept] {
        dismiss();
        take(figure ? figure->value() : 0);
    };
    connect(accept, &QPushButton::clicked, this, m_accept);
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
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        m_accept();
    else if (event->key() == Qt::Key_Escape)
        dismiss();
    event->ignore(); // the workspace gives the keyboard back to the map
}

void OfferBar::place()
{
    adjustSize();
    move(std::max(0, (parentWidget()->width() - width()) / 2), 8);
}

void OfferBar::dismiss()
{
    hide();
    setObjectName({});
    deleteLater();
}

} // namespace defilade
