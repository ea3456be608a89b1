#include "widgets/panels/HeightEditor.h"

#include "core/edit/tactics/HeightTrial.h"
#include "core/edit/tactics/LiveSolver.h"
#include "core/terrain/Limits.h"
#include "widgets/panels/RangeSlider.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace defilade {
namespace {

/// The slider's usual reach. It doubles as needed; the field takes any height.
constexpr Decimetres sliderRange = 150_dm;

} // namespace

HeightBox::HeightBox(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setRange(0, toMetres(limits::greatestHeight).value);
    setDecimals(1);
    setSingleStep(0.1);
    setSuffix(tr(" m"));
    setAlignment(Qt::AlignRight);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
}

void HeightBox::display(Decimetres height)
{
    const QSignalBlocker quiet(this);
    if (height != entered())
        setValue(toMetres(height).value);
}

QSize HeightBox::sizeHint() const
{
    return QDoubleSpinBox::sizeHint() -
           QSize(maximum() < 1000 ? 0 : fontMetrics().horizontalAdvance("00"), 0); // seldom 1,000 m
}

void HeightBox::wheelEvent(QWheelEvent* event)
{
    hasFocus() ? QDoubleSpinBox::wheelEvent(event) : event->ignore();
}

HeightEditor::Binding HeightEditor::Binding::of(const QString& name, const std::function<Tunable()>& tunable)
{
    return {name, [tunable](const Document& map) { return heightOf(tunable(), map.terrain()); },
            [tunable](Edit& edit, Decimetres height) {
                setHeight(edit, edit.document().terrain(), tunable(), height);
            },
            tunable};
}

HeightEditor::HeightEditor(Session& session, Binding binding)
    : m_session(session),
      m_binding(std::move(binding)),
      m_slider(new RangeSlider),
      m_box(new HeightBox(tr("Height of %1").arg(m_binding.name)))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_slider, 1);
    row->addWidget(m_box);
    m_slider->setAccessibleName(m_box->accessibleName());
    m_slider->setMinimumWidth(60);
    m_slider->setFocusPolicy(Qt::StrongFocus);
    m_slider->installEventFilter(this);

    connect(m_slider, &QSlider::valueChanged, this, [this](int value) { change({value}); });
    connect(m_box, &HeightBox::valueChanged, this, [this] { change(m_box->entered()); });
    connect(&session, &Session::interrupting, this, &HeightEditor::finishDrag);
    connect(&session, &Session::changed, this, &HeightEditor::refresh);
    if (m_binding.tunable) {
        connect(&LiveSolver::of(session), &LiveSolver::changed, this, &HeightEditor::showRange);
        showRange();
    }
    refresh();
}

QSlider* HeightEditor::slider() const
{
    return m_slider;
}

void HeightEditor::showRange()
{
    const std::optional<Solution> solution = LiveSolver::of(m_session).solutionFor(m_binding.tunable());
    m_slider->setSolution(solution);
    const QString advice =
        solution ? explanationOf(*solution, SavedChecks::of(m_session.document())) : QString();
    if (advice == m_advice)
        return;
    m_advice = advice;
    m_slider->setAccessibleDescription(advice);
    m_slider->setToolTip(advice.isEmpty() ? advice : "<p>" + advice.toHtmlEscaped());
    Q_EMIT adviceChanged();
}

void HeightEditor::refresh()
{
    const std::optional<Decimetres> height = m_binding.get(m_session.document());
    if (!height)
        return;
    const QSignalBlocker quiet(m_slider);
    if (m_gesture == Gesture::None) {
        Decimetres reach = sliderRange;
        while (reach <= *height)
            reach = reach * 2;
        m_slider->setMaximum(std::min(reach, limits::greatestHeight).value);
    }
    m_slider->setValue(height->value);
    m_box->display(*height);
}

void HeightEditor::change(Decimetres height)
{
    const auto set = [&](Edit& edit) { m_binding.set(edit, height); };
    if (m_gesture == Gesture::Over || !m_binding.get(m_session.document()))
        refresh();
    else if (m_gesture == Gesture::Dragging)
        m_session.amend(set);
    else
        m_session.apply(m_box->accessibleName(), set);
}

void HeightEditor::finishDrag()
{
    if (m_gesture != Gesture::Dragging)
        return;
    m_gesture = Gesture::Over;
    HeightTrial::of(m_session).end();
    m_session.commit(m_box->accessibleName());
}

bool HeightEditor::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        Q_EMIT m_session.interrupting();
        m_gesture = Gesture::Dragging;
        if (m_binding.tunable)
            HeightTrial::of(m_session).begin();
        return false;
    case QEvent::Enter:
    case QEvent::FocusIn:
        Q_EMIT attended();
        // The inspector has no room for it.
        if (!m_advice.isEmpty() && std::holds_alternative<StructureId>(m_binding.tunable()))
            Q_EMIT m_session.noticed(m_advice);
        return false;
    case QEvent::MouseButtonRelease:
        finishDrag();
        m_gesture = Gesture::None;
        refresh();
        return false;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || m_gesture != Gesture::Dragging)
            return false;
        m_gesture = Gesture::Over;
        HeightTrial::of(m_session).end();
        m_session.abandon();
        return true;
    case QEvent::Wheel: // scrolling the panel must not tune what passes under the pointer
        event->ignore();
        return !m_slider->hasFocus();
    default:
        return false;
    }
}

} // namespace defilade
