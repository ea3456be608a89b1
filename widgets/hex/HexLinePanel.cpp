#include "widgets/hex/HexLinePanel.h"

#include "core/edit/hex/LiveBoard.h"
#include "core/hex/HexComparison.h"
#include "core/hex/HexWords.h"
#include "core/terrain/Error.h"
#include "core/terrain/Words.h"
#include "widgets/hex/HexProfile.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/Icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTextEdit>
#include <QToolButton>

namespace defilade {

HexLinePanel::HexLinePanel(LiveBoard& board)
    : m_board(board), m_controls(new QWidget), m_verdict(headingLabel({})), m_explanation(new QTextEdit)
{
    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins(2, 2, 6, 2);
    row->setSpacing(4);
    m_ends = {makeEndFields(&HexLine::from, tr("Viewer")), makeEndFields(&HexLine::to, tr("Target"))};
    const auto addButton = [&](const QString& icon, const QString& name,
                               void (*alter)(std::optional<HexLine>&)) {
        auto* button = new QToolButton;
        button->setObjectName("hex-" + icon);
        button->setIcon(iconNamed(icon));
        button->setToolTip(name);
        button->setAccessibleName(name);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, [this, name, alter] {
            if (m_board.reading())
                alterLine(name, alter);
        });
        row->addWidget(button);
    };
    addButton("swap", tr("Swap viewer and target"),
              [](std::optional<HexLine>& line) { std::swap(line->from, line->to); });
    addButton("remove", tr("Remove hex sight line"), [](std::optional<HexLine>& line) { line.reset(); });
    m_verdict->setObjectName("hex-verdict");
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addSpacing(8);
    row->addWidget(m_verdict, 1);

    m_explanation->setObjectName("hex-explanation");
    m_explanation->setAccessibleName(tr("The ruling explained"));
    m_explanation->setReadOnly(true);
    m_explanation->setFrameShape(QFrame::NoFrame);
    m_explanation->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* profile = new HexProfile(board);
    profile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* body = new QHBoxLayout;
    body->setSpacing(1);
    body->addWidget(profile, 1);
    body->addWidget(m_explanation, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_controls);
    column->addLayout(body, 1);
    connect(&board, &LiveBoard::changed, this, &HexLinePanel::refresh);
    refresh();
}

HexLinePanel::EndFields HexLinePanel::makeEndFields(HexEnd HexLine::* end, const QString& label)
{
    const EndFields fields{end, new QLineEdit, new QComboBox};
    fields.name->setObjectName(end == &HexLine::from ? "hex-from" : "hex-to");
    fields.name->setAccessibleName(label);
    fields.name->setFixedWidth(fontMetrics().horizontalAdvance("A000.000") + 8);
    fields.floor->setObjectName(fields.name->objectName() + "-floor");
    fields.floor->setAccessibleName(tr("%1's floor").arg(label));
    fields.floor->setMinimumContentsLength(6);
    fields.floor->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QLabel* caption = plainLabel(label);
    caption->setIndent(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{caption, fields.name, fields.floor})
        m_controls->layout()->addWidget(widget);

    connect(fields.name, &QLineEdit::editingFinished, this, [this, fields] { takeName(fields); });
    connect(fields.floor, &QComboBox::activated, this, [this, end](int index) {
        alterLine(tr("Change floor"), [&](std::optional<HexLine>& line) {
            ((*line).*end).floor = m_board.survey()->map()[((*line).*end).hex].lowestFloor() + index;
        });
    });
    return fields;
}

void HexLinePanel::takeName(const EndFields& fields)
{
    if (!fields.name->isModified() || !m_board.survey())
        return;
    fields.name->setModified(false);
    try {
        const HexEnd typed{m_board.survey()->map().hexNamed(fields.name->text().trimmed())};
        alterLine(tr("Move hex sight line"), [&](std::optional<HexLine>& line) {
            line = line.value_or(HexLine{typed, typed});
            (*line).*fields.end = typed;
        });
        refresh();
    } catch (const Error& error) {
        refresh();
        m_verdict->setText(capitalised(error.message()));
    }
}

void HexLinePanel::alterLine(const QString& title, const std::function<void(std::optional<HexLine>&)>& alter)
{
    std::optional<HexLine> line = m_board.reading() ? std::optional(m_board.reading()->line) : std::nullopt;
    alter(line);
    m_board.alter(title, [&](HexBoard& board) { board.line = line; });
}

void HexLinePanel::refresh()
{
    const std::optional<HexReading>& reading = m_board.reading();
    const bool hasFloors = m_board.board() && hexRuleSet(m_board.board()->rules).hasFloors;
    m_controls->setEnabled(m_board.survey() != nullptr);
    for (const EndFields& fields : m_ends) {
        const HexEnd end = reading ? reading->line.*fields.end : HexEnd();
        const HexFace face = reading ? HexFace(m_board.survey()->map()[end.hex]) : HexFace();
        QStringList floors;
        for (int floor = face.lowestFloor(); floor <= face.highestFloor(); ++floor)
            floors << floorName(face, floor);
        fields.name->setText(reading ? m_board.survey()->map().nameOf(end.hex) : QString());
        setItems(*fields.floor, floors);
        fields.floor->setCurrentIndex(end.floor - face.lowestFloor());
        fields.floor->setEnabled(floors.size() > 1);
        fields.floor->setVisible(hasFloors);
    }
    const bool hasTarget = reading && reading->line.from != reading->line.to;
    m_verdict->setText(hasTarget ? reading->verdict
                       : reading ? tr("Drag from the viewer to a target")
                                 : QString());
    m_explanation->setVisible(hasTarget);
    if (!hasTarget)
        return;

    const Terrain& terrain = m_board.session().terrain();
    const auto onGround = [&](HexEnd end) {
        return sightEndOf(end, *m_board.board(), m_board.survey()->frame(), terrain.size());
    };
    QString text;
    for (const QString& sentence : reading->explanation)
        text += "<p style='margin: 0 0 3px'>" + sentence.toHtmlEscaped() + "</p>";
    if (reading->ruling.range > 0) {
        const SightEnd target = onGround(reading->line.to);
        const LineReading truth =
            readLine(terrain, onGround(reading->line.from), target.cell, Silhouette::of(target.height));
        text += "<i>" +
                tr("True sight at %1: %2")
                    .arg(heightText(toMetres(m_board.board()->eye)), verdictOf(truth, terrain))
                    .toHtmlEscaped() +
                "</i>";
    }
    m_explanation->setHtml(text);
}

} // namespace defilade
