#include "widgets/panels/SightLinePanel.h"

#include "core/edit/tactics/LiveChecks.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/HeightEditor.h"
#include "widgets/panels/Icons.h"
#include "widgets/panels/ProfileChart.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace defilade {

SightLinePanel::SightLinePanel(Session& session)
    : m_session(session),
      m_checks(LiveChecks::of(session)),
      m_controls(new QWidget),
      m_lines(new QComboBox),
      m_verdict(elidedHeading())
{
    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins(6, 2, 6, 2);
    row->setSpacing(4);
    m_lines->setAccessibleName(tr("Sight line"));
    m_lines->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row->addWidget(m_lines);
    connect(m_lines, &QComboBox::activated, this, [this](int index) {
        if (const auto& lines = m_session.document().markers().lines; index < std::ssize(lines))
            m_session.select(std::next(lines.begin(), index)->first);
    });

    const auto addButton = [&](const QString& id, const QString& name, const QString& shortcut) {
        auto* action = new QAction(iconNamed(id), name, this);
        action->setObjectName(id);
        action->setShortcut(shortcut);
        showShortcutInToolTip(*action);
        addAction(action);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        row->addWidget(button);
        return action;
    };
    m_pin = addButton("pin", tr("Pin sight line"), "P");
    m_pin->setCheckable(true);
    connect(m_pin, &QAction::triggered, this,
            [this](bool pinned) { alter(m_pin->text(), [&](SightLine& line) { line.pinned = pinned; }); });
    connect(addButton("swap", tr("Swap viewer and target"), "Shift+L"), &QAction::triggered, this, [this] {
        alter(tr("Swap viewer and target"), [](SightLine& line) { std::swap(line.from, line.to); });
    });
    connect(addButton("remove", tr("Remove sight line"), {}), &QAction::triggered, this, [this] {
        if (m_checks.line()) {
            m_checks.removeSelected();
            return;
        }
        m_session.select(m_session.currentLine());
        m_session.removeSelected();
    });
    m_keep = addButton("check", tr("Save as a check"), "Shift+P");
    m_keep->setObjectName("keep-as-check");
    connect(m_keep, &QAction::triggered, this,
            [this] { keepAs(mustOf(m_session.readings().lines().at(m_session.currentLine()).exposure)); });
    auto* keepButton = m_controls->findChildren<QToolButton*>().last();
    keepButton->setPopupMode(QToolButton::MenuButtonPopup);
    keepButton->setMenu(new QMenu(this));
    for (const Check::Must must : {Check::Must::See, Check::Must::NotSee, Check::Must::HullDown})
        keepButton->menu()
            ->addAction(nameOf(must), this, [this, must] { keepAs(must); })
            ->setObjectName("keep-as-" + mustKeys()[int(must)]);

    m_ends = {makeEndFields(&SightLine::from, tr("Viewer")), makeEndFields(&SightLine::to, tr("Target"))};
    m_verdict->setObjectName("verdict");
    row->addSpacing(8);
    row->addWidget(m_verdict, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_controls);
    column->addWidget(new ProfileChart(session), 1);
    connect(&session, &Session::changed, this, &SightLinePanel::refresh);
    connect(&session, &Session::selectionChanged, this, &SightLinePanel::refresh);
    connect(&m_checks, &LiveChecks::changed, this, &SightLinePanel::refresh);
    refresh();
}

SightLinePanel::EndFields SightLinePanel::makeEndFields(LineEnd SightLine::* end, const QString& name)
{
    const EndFields fields{end, new QComboBox, new HeightBox(tr("%1 height").arg(name))};
    fields.type->setAccessibleName(name);
    // A long name would crowd out the verdict, so only the list is as wide as the names.
    fields.type->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    fields.type->setIconSize({0, 0});
    fields.type->setMinimumContentsLength(6);
    fields.type->view()->setMinimumWidth(fontMetrics().averageCharWidth() * 26);
    fields.type->setObjectName(end == &SightLine::from ? "viewer" : "target");
    fields.height->setObjectName(fields.type->objectName() + "-height");
    QLabel* label = plainLabel(name);
    label->setIndent(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{label, fields.type, fields.height})
        m_controls->layout()->addWidget(widget);

    const auto typeHeight = [this, fields] {
        alter(fields.height->accessibleName(),
              [&](SightLine& line) { (line.*fields.end).height = fields.height->entered(); });
    };
    connect(fields.height, &HeightBox::valueChanged, this, typeHeight);
    connect(fields.type, &QComboBox::activated, this, [this, fields, typeHeight](int index) {
        if (index == fields.type->count() - 1) {
            typeHeight();
            return;
        }
        alter(fields.height->accessibleName(), [&](SightLine& line) {
            (line.*fields.end).type = UnitCode(index);
            (line.*fields.end).height.reset();
        });
    });
    return fields;
}

void SightLinePanel::alter(const QString& title, const std::function<void(SightLine&)>& change)
{
    if (m_checks.line())
        m_checks.alterSelected(title, [&](Check& check) {
            // The change is made to a line whose cells say which end is which.
            const std::array places{check.from.place, check.to.place};
            SightLine line = check.line({0, 0}, {1, 0}, m_session.document().catalogue());
            change(line);
            check.from = {places[line.from.cell.col], line.from.type, line.from.height};
            check.to = {places[line.to.cell.col], line.to.type, line.to.height};
        });
    else if (m_session.currentLine() != LineId::None)
        m_session.apply(title, [&](Edit& edit) {
            edit.alterMarkers([&](Markers& markers) { change(markers.lines.at(m_session.currentLine())); });
        });
}

void SightLinePanel::keepAs(Check::Must must)
{
    // Left lying under its check, the line would be taken hold of by the next drag from its viewer.
    const SightLine line = m_session.document().markers().lines.at(m_session.currentLine());
    m_checks.add(Check::of(line, must), line.pinned ? LineId::None : m_session.currentLine());
}

void SightLinePanel::refresh()
{
    const auto& lines = m_session.document().markers().lines;
    const Catalogue& catalogue = m_session.document().catalogue();
    const auto current = lines.find(m_session.currentLine());
    const bool isCheck = m_checks.line().has_value();
    const bool exists = isCheck || current != lines.end();
    m_controls->setEnabled(exists);
    for (QAction* action : actions())
        action->setEnabled(isCheck ? action != m_pin && action != m_keep : exists);

    QStringList names;
    while (names.size() < std::max<qsizetype>(isCheck ? 0 : 1, std::ssize(lines)))
        names << tr("Line %1").arg(names.size() + 1);
    setItems(*m_lines, isCheck ? names << tr("Check") : names);
    m_lines->setCurrentIndex(isCheck  ? m_lines->count() - 1
                             : exists ? int(std::distance(lines.begin(), current))
                                      : 0);

    const SightLine line = m_checks.line().value_or(current != lines.end() ? current->second : SightLine());
    m_pin->setChecked(line.pinned);
    for (const EndFields& fields : m_ends) {
        const LineEnd& end = line.*fields.end;
        listUnitTypes(*fields.type, catalogue, tr("Height"));
        fields.type->setCurrentIndex(end.height ? fields.type->count() - 1 : int(end.type));
        fields.height->display(fields.end == &SightLine::from ? line.eye(catalogue).height
                                                              : line.target(catalogue).top);
    }
    m_verdict->setText(
        exists ? verdictOf(isCheck ? *m_checks.reading() : m_session.readings().lines().at(current->first),
                           m_session.terrain())
               : QString());
    m_verdict->setToolTip("<p>" + m_verdict->text().toHtmlEscaped()); // a narrow window cuts it short
}

} // namespace defilade
