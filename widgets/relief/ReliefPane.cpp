#include "widgets/relief/ReliefPane.h"

#include "widgets/panels/Icons.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace defilade {

ReliefPane::ReliefPane(Session& session, Toolbox& toolbox, const LayerStack& layers, QWidget* parent)
    : QWidget(parent), m_cameras(new QActionGroup(this))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    if (!ReliefView::isSupported()) {
        showFailure({});
        return;
    }
    m_view = new ReliefView(session, toolbox, layers, this);
    layout->addWidget(m_view);
    auto* corner = new QVBoxLayout(m_view);
    corner->setContentsMargins(8, 8, 8, 8);
    corner->addWidget(makeControls(), 0, Qt::AlignTop | Qt::AlignRight);

    connect(m_view, &ReliefView::failed, this, &ReliefPane::showFailure, Qt::QueuedConnection);
    connect(m_view, &ReliefView::cameraChanged, this, &ReliefPane::showState);
    connect(&session, &Session::selectionChanged, this, &ReliefPane::showState);
    showState();
}

QList<QAction*> ReliefPane::cameraActions() const
{
    return m_cameras->actions();
}

QWidget* ReliefPane::makeControls()
{
    auto* controls = new QFrame;
    controls->setFrameShape(QFrame::StyledPanel);
    controls->setAutoFillBackground(true);
    controls->setCursor(Qt::ArrowCursor);
    controls->setAttribute(Qt::WA_NoMousePropagation);
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(1);

    const QList<std::pair<QString, QString>> choices{{"camera-orbit", tr("Orbit")},
                                                     {"camera-top", tr("Top-down")},
                                                     {"camera-viewer", tr("Through the viewer's sight")},
                                                     {"camera-target", tr("From the target's end")}};
    for (const auto& [id, name] : choices) {
        const auto choice = ReliefView::Camera(m_cameras->actions().size());
        QAction* action = m_cameras->addAction(iconNamed(id), name);
        action->setObjectName(id);
        action->setCheckable(true);
        action->setShortcut(QKeySequence(Qt::Key_F5 + int(choice)));
        showShortcutInToolTip(*action);
        connect(action, &QAction::triggered, m_view, [this, choice] { m_view->setCameraChoice(choice); });
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setIconSize({20, 20});
        row->addWidget(button);
    }

    m_exaggeration = new QComboBox;
    m_exaggeration->setAccessibleName(tr("Vertical exaggeration"));
    m_exaggeration->setToolTip(m_exaggeration->accessibleName());
    for (const double factor : {1.0, 1.5, 2.0, 3.0, 5.0, 10.0})
        m_exaggeration->addItem(tr("Heights × %L1").arg(factor), factor);
    connect(m_exaggeration, &QComboBox::activated, m_view,
            [this] { m_view->setExaggeration(m_exaggeration->currentData().toDouble()); });
    row->addWidget(m_exaggeration);
    return controls;
}

void ReliefPane::showState()
{
    if (!m_view)
        return;
    int choice = 0;
    for (QAction* action : m_cameras->actions()) {
        action->setEnabled(m_view->canUse(ReliefView::Camera(choice)));
        action->setChecked(m_view->cameraChoice() == ReliefView::Camera(choice++));
    }
    m_exaggeration->setCurrentIndex(m_exaggeration->findData(m_view->camera().exaggeration()));
    m_exaggeration->setEnabled(!m_view->camera().isAtEyeLevel());
}

void ReliefPane::showFailure(const QString& reason)
{
    delete std::exchange(m_view, nullptr);
    m_cameras->setEnabled(false);
    auto* note = new QLabel(
        tr("The relief view needs OpenGL 3.3, which this computer's graphics driver doesn't provide.\n\n"
           "The plan view and everything else work as usual.") +
        (reason.isEmpty() ? "" : "\n\n" + reason));
    note->setObjectName("no-opengl");
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    note->setAlignment(Qt::AlignCenter);
    note->setMargin(16);
    layout()->addWidget(note);
}

} // namespace defilade
