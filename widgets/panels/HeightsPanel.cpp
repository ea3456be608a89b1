#include "widgets/panels/HeightsPanel.h"

#include "core/edit/tactics/HeightTrial.h"
#include "core/edit/tactics/LiveSolver.h"
#include "core/terrain/Words.h"
#include "widgets/panels/BusyBar.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/HeightEditor.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

#include <numeric>

namespace defilade {

HeightsPanel::HeightsPanel(Session& session)
    : m_session(session), m_rows(new QScrollArea), m_advice(plainLabel())
{
    m_rows->setWidgetResizable(true);
    m_rows->setFrameShape(QFrame::NoFrame);
    m_advice->setObjectName("height-advice");
    m_advice->setWordWrap(true);
    m_advice->setAlignment(Qt::AlignTop);
    m_advice->setContentsMargins(8, 4, 6, 2);
    m_advice->setFrameShape(QFrame::StyledPanel);
    // Of one size whatever it says, or the sliders would move under the pointer.
    m_advice->setFixedHeight(fontMetrics().lineSpacing() * 5 + 8);
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_rows, 1);
    column->addWidget(m_advice);
    column->addWidget(
        new BusyBar(LiveSolver::of(session).errand(), [&session] { LiveSolver::of(session).resume(); }));
    connect(&HeightTrial::of(session), &HeightTrial::changed, this, &HeightsPanel::showAdvice);
    connect(&session, &Session::changed, this, [this](const Change& change) {
        if (change.wholeMap || (change.rules && !listAlike(m_listed, m_session.document().catalogue())))
            rebuild();
    });
    rebuild();
}

QSize HeightsPanel::minimumSizeHint() const
{
    return {m_rows->widget()->minimumSizeHint().width() + 24, 140};
}

void HeightsPanel::attendTo(HeightEditor* editor, const QString& name)
{
    m_attended = editor;
    m_attendedName = capitalised(name);
    showAdvice();
}

void HeightsPanel::showAdvice()
{
    const QString advice = m_attended ? m_attended->advice() : QString();
    m_advice->setVisible(!SavedChecks::of(m_session.document()).empty());
    const auto& checks = SavedChecks::of(m_session.document());
    QStringList lines;
    if (const auto broken = HeightTrial::of(m_session).flippedTo(false); !broken.empty())
        lines << tr("Now failing: %1.").arg(titlesOf(broken, checks));
    if (const auto mended = HeightTrial::of(m_session).flippedTo(true); !mended.empty())
        lines << tr("Now passing: %1.").arg(titlesOf(mended, checks));
    if (!advice.isEmpty())
        lines << tr("%1. %2").arg(m_attendedName, advice);
    m_advice->setText(lines.join('\n'));
}

template <typename Code>
void HeightsPanel::addRow(QGridLayout& grid, Code code)
{
    const QString name = displayName(std::as_const(m_listed)[code].name);
    auto* editor =
        new HeightEditor(m_session, HeightEditor::Binding::of(name, [code] { return Tunable(code); }));
    connect(editor, &HeightEditor::attended, this, [this, editor, name] { attendTo(editor, name); });
    connect(editor, &HeightEditor::adviceChanged, this, &HeightsPanel::showAdvice);
    if (!m_attended)
        attendTo(editor, name);
    editor->setObjectName(std::as_const(m_listed)[code].name);
    auto* swatch = new QLabel;
    swatch->setPixmap(swatchIcon(m_listed, code).pixmap(swatchSize));
    const int row = grid.rowCount();
    grid.addWidget(swatch, row, 0);
    grid.addWidget(plainLabel(fontMetrics().elidedText(capitalised(name), Qt::ElideRight, 110)), row, 1);
    grid.addWidget(editor, row, 2);
}

void HeightsPanel::rebuild()
{
    m_listed = m_session.document().catalogue();
    m_attended = nullptr;
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(8, 4, 8, 6);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(2, 1);

    // Covers that stand come first, since they are the ones that get tuned.
    std::vector<int> covers(m_listed.covers.size());
    std::ranges::iota(covers, 0);
    const auto level = std::ranges::stable_partition(
        covers, [&](int code) { return m_listed.covers.at(code).height > 0_dm; });
    grid->addWidget(headingLabel(tr("Heights that block sight")), 0, 0, 1, 3);
    for (auto code = covers.begin(); code != level.begin(); ++code)
        addRow(*grid, CoverCode(*code));
    for (int code = 1; code <= m_listed.structures.size(); ++code)
        addRow(*grid, StructureCode(code));
    QLabel* others = headingLabel(tr("Other cover"));
    others->setContentsMargins(0, 8, 0, 0);
    grid->addWidget(others, grid->rowCount(), 0, 1, 3);
    for (const int code : level)
        addRow(*grid, CoverCode(code));
    grid->setRowStretch(grid->rowCount(), 1);
    m_rows->setWidget(content);
    // New widgets would come last in the whole window.
    QWidget* before = m_rows;
    for (QWidget* field : content->findChildren<QWidget*>())
        if ((field->focusPolicy() & Qt::TabFocus) && !field->focusProxy())
            setTabOrder(std::exchange(before, field), field);
}

} // namespace defilade
