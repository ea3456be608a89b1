#include "widgets/tactics/ChecksPanel.h"

#include "core/edit/Toolbox.h"
#include "core/hex/HexRules.h"
#include "core/io/Files.h"
#include "core/io/tactics/CheckTable.h"
#include "core/terrain/Error.h"
#include "widgets/dialogs/Asking.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/panels/BusyBar.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/PageParts.h"
#include "widgets/scene/TacticsInk.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>
#include <QTreeWidget>

namespace defilade {
namespace {

/// A tick or a cross, on a disc or, if it is marginal, on a diamond. Whatever fails is red.
QIcon markFor(bool passes, bool isMarginal)
{
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(!passes ? ink::failing : isMarginal ? ink::marginal : ink::passing);
    if (isMarginal)
        painter.drawPolygon(QPolygon({{32, -2}, {66, 32}, {32, 66}, {-2, 32}}));
    else
        painter.drawEllipse(3, 3, 58, 58);
    painter.setPen(QPen(isMarginal && passes ? QColor(40, 30, 10) : Qt::white, 7, Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    if (passes)
        painter.drawPolyline(QPolygon({{19, 33}, {28, 42}, {44, 23}}));
    else
        painter.drawLines(QList<QLine>{{22, 22, 42, 42}, {22, 42, 42, 22}});
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

ChecksPanel::ChecksPanel(Session& session, Toolbox& toolbox, Suggestion suggestion)
    : m_session(session),
      m_toolbox(toolbox),
      m_checks(LiveChecks::of(session)),
      m_solver(LiveSolver::of(session)),
      m_suggestion(std::move(suggestion)),
      m_tally(answerLabel("check-tally")),
      m_welcome(noteLabel(
          tr("A check keeps a sight line as it must be, whatever is edited later. Draw a line (L) and press "
             "Shift+P, or use New to pick a viewer and a target, each a cell, a road or an area."))),
      m_list(tableOf("check-list", tr("Checks"), {tr("Check"), tr("Margin"), tr("Hexes")})),
      m_detail(new QWidget),
      m_name(new QLineEdit),
      m_must(new QComboBox),
      m_share(new QDoubleSpinBox),
      m_rules(new QComboBox),
      m_summary(answerLabel("check-summary")),
      m_proposal(answerLabel("check-proposal")),
      m_mend(new QToolButton)
{
    addCommands();
    auto* more = new QToolButton;
    more->setText(tr("More"));
    more->setMinimumWidth(more->sizeHint().width() + 14); // for the arrow
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(this));
    more->menu()->addActions(m_commands);
    QBoxLayout* column = columnIn(*this);
    addRow(*column, {}, {m_tally, toolButton(toolbox, "check", tr("New")), more});
    m_welcome->setAlignment(Qt::AlignTop);
    column->addWidget(m_welcome, 1);
    column->addWidget(m_list, 1);
    column->addWidget(new BusyBar(m_checks.errand(), [this] { m_checks.resume(); }));
    column->addWidget(m_detail);
    buildDetail();

    for (QWidget* field : QWidgetList{m_list, m_must, m_rules})
        takeKeysFrom(*field);
    connect(&m_opinions, &HexOpinions::changed, this, &ChecksPanel::refresh);
    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* item) { choose(m_list->indexOfTopLevelItem(item)); });
    connect(m_list, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem* item) { choose(m_list->indexOfTopLevelItem(item)); });
    connect(&m_checks, &LiveChecks::changed, this, &ChecksPanel::refresh);
    // Once its details have taken their room.
    connect(&m_checks, &LiveChecks::selectionChanged, this,
            [this] { QTimer::singleShot(0, this, [this] { m_list->scrollToItem(m_list->currentItem()); }); });
    connect(&m_solver, &LiveSolver::changed, this, &ChecksPanel::showMends);
    refresh();
}

void ChecksPanel::buildDetail()
{
    QBoxLayout* column = columnIn(*m_detail);
    column->setContentsMargins({});
    m_name->setObjectName("check-name");
    m_name->setAccessibleName(tr("Name of the check"));
    m_must->setObjectName("check-must");
    m_must->setAccessibleName(tr("What must be true"));
    for (const Check::Must must : {Check::Must::See, Check::Must::NotSee, Check::Must::HullDown})
        m_must->addItem(nameOf(must));
    m_share->setObjectName("check-share");
    m_share->setAccessibleName(tr("Share of the target"));
    m_share->setRange(0, 100);
    m_share->setDecimals(0);
    m_share->setSingleStep(5);
    m_share->setSuffix(tr("%"));
    m_share->setKeyboardTracking(false);
    m_rules->setObjectName("check-rules");
    m_rules->addItem(tr("True sight"), QString());
    for (const HexRuleSet& rules : hexRuleSets())
        m_rules->addItem(rules.name, rules.id);
    m_mend->setObjectName("check-mend");
    m_mend->setText(tr("Apply"));
    m_mend->setToolTip(
        tr("Makes the smallest change of one height that mends this check. The arrow lists the others."));
    m_mend->setPopupMode(QToolButton::MenuButtonPopup);
    m_mend->setMenu(new QMenu(this));
    column->addWidget(m_summary);
    addRow(*column, {}, {m_proposal, m_mend});
    column->addWidget(m_name);
    addRow(*column, {}, {m_must, m_share});
    addRow(*column, tr("Judge by"), {m_rules});

    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (!m_name->isModified())
            return;
        m_name->setModified(false);
        m_checks.alterSelected(tr("Rename check"),
                               [&](Check& check) { check.name = m_name->text().trimmed(); });
    });
    connect(m_must, &QComboBox::activated, this, [this](int index) {
        m_checks.alterSelected(tr("Change check"), [must = Check::Must(index)](Check& check) {
            if (Check::usualShare(must) != Check::usualShare(check.must))
                check.share = Check::usualShare(must);
            check.must = must;
            if (must == Check::Must::HullDown)
                check.rules.clear();
        });
    });
    connect(m_share, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
        m_checks.alterSelected(tr("Change check"), [&](Check& check) { check.share = percent / 100; });
    });
    connect(m_rules, &QComboBox::activated, this, [this] {
        m_checks.alterSelected(tr("Change check"),
                               [&](Check& check) { check.rules = m_rules->currentData().toString(); });
    });
    connect(m_mend, &QToolButton::clicked, this, [this] {
        if (const auto mends = m_solver.mends(); mends && !mends->empty())
            m_solver.apply(mends->front());
    });
    connect(m_mend->menu(), &QMenu::aboutToShow, this, [this] {
        m_mend->menu()->clear();
        for (const Mend& mend : m_solver.mends().value_or(std::vector<Mend>()))
            m_mend->menu()->addAction(describeWithCost(mend, m_session.document()).replace('&', "&&"), this,
                                      [this, mend] { m_solver.apply(mend); });
    });
}

void ChecksPanel::addCommands()
{
    const auto add = [this](const QString& id, const QString& text, const auto& act, const auto& isPossible) {
        auto* action = new QAction(text, this);
        action->setObjectName(id);
        connect(action, &QAction::triggered, this, act);
        const auto enable = [action, isPossible] { action->setEnabled(isPossible()); };
        connect(&m_checks, &LiveChecks::changed, action, enable);
        connect(&m_session, &Session::markedChanged, action, enable);
        enable();
        m_commands << action;
    };
    const auto hasSelected = [this] { return m_checks.selected() != CheckId::None; };
    add("import-checks", tr("&Import Checks from CSV…"), [this] { importTable(); }, [] { return true; });
    add(
        "export-checks", tr("&Export Checks as CSV…"), [this] { exportTable(); },
        [this] { return !m_checks.checks().empty(); });
    for (const auto& [id, text, end] :
         {std::tuple("marked-as-viewer", tr("Make the Marked Area the Check's &Viewer"), &Check::from),
          {"marked-as-target", tr("Make the Marked Area the Check's &Target"), &Check::to}})
        add(
            id, text,
            [this, which = end] {
                m_checks.alterSelected(tr("Move check"), [&](Check& check) {
                    (check.*which).place = Place(m_session.marked().runs());
                });
            },
            [this, hasSelected] { return hasSelected() && !m_session.marked().isEmpty(); });
    add("remove-check", tr("&Remove Check"), [this] { m_checks.removeSelected(); }, hasSelected);
}

void ChecksPanel::importTable()
{
    const QString path = askOpenPath(this, tr("Import Checks"), QFileInfo(m_suggestion({})).path(),
                                     tr("Tables (*.csv *.tsv *.txt)"));
    const Document map = m_session.document();
    SavedChecks saved{SavedChecks::of(map)};
    std::vector<Check> read;
    if (path.isEmpty() || !runWaiting(window(), tr("Reading checks…"), tr("No checks were imported."),
                                      [&](Progress&) { saved.merge(read = readCheckTable(path, map)); }))
        return;
    m_session.apply(tr("Import checks"), [&](Edit& edit) { edit.setPart(saved); });
    Q_EMIT m_session.noticed(tr("Imported %n check(s).", nullptr, int(read.size())));
}

void ChecksPanel::exportTable()
{
    const QString path = askSavePath(this, tr("Export Checks"), m_suggestion('-' + tr("checks") + ".csv"),
                                     tr("Tables (*.csv)"), "csv");
    const Document map = m_session.document();
    const auto write = [&](Progress& progress) {
        const auto verdicts =
            Judge(map, SightIndex(map.terrain()), &progress).verdictsOn(SavedChecks::of(map));
        // Without the mark, Excel takes UTF-8 for the local code page.
        concerning(path, [&] {
            writeFile(path, (QChar(QChar::ByteOrderMark) + checkTableOf(map, verdicts)).toUtf8());
        });
    };
    if (!path.isEmpty() &&
        runWaiting(window(), tr("Running the checks…"), tr("The checks were not exported."), write))
        Q_EMIT m_session.noticed(tr("Exported %n check(s).", nullptr, int(SavedChecks::of(map).size())));
}

void ChecksPanel::choose(int row)
{
    if (row < 0 || row >= std::ssize(m_checks.checks()))
        return;
    m_checks.select(std::next(m_checks.checks().begin(), row)->first);
    const LineReading& reading = *m_checks.reading();
    Q_EMIT wantsSeen(reading.screen ? centreOf(reading.screen->cell)
                                    : between(centreOf(reading.eye.cell), centreOf(reading.targetCell), 0.5));
}

void ChecksPanel::showEvent(QShowEvent*)
{
    m_opinions.setWanted(true);
    refresh();
}

void ChecksPanel::hideEvent(QHideEvent*)
{
    m_opinions.setWanted(false);
}

bool ChecksPanel::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if ((key != Qt::Key_Delete && key != Qt::Key_Escape) || m_checks.selected() == CheckId::None ||
        m_toolbox.isDragging() || m_session.selection() != Selection())
        return false;
    if (event->type() == QEvent::KeyPress)
        key == Qt::Key_Delete ? m_checks.removeSelected() : m_checks.select(CheckId::None);
    event->accept();
    return true;
}

void ChecksPanel::refresh()
{
    if (!isVisible())
        return;
    const bool hasChecks = !m_checks.checks().empty();
    m_welcome->setVisible(!hasChecks);
    m_list->setVisible(hasChecks);
    m_tally->setText(hasChecks ? tallyText(m_checks.verdicts()) : tr("No checks yet"));
    showList();
    showDetail();
}

void ChecksPanel::showList()
{
    const std::array marks{markFor(false, false), markFor(true, false), markFor(false, true),
                           markFor(true, true)};
    const QSignalBlocker quiet(m_list);
    setRowCount(*m_list, int(m_checks.checks().size()));
    const QString rules = m_opinions.rules();
    m_list->setColumnHidden(2, rules.isEmpty());
    if (!rules.isEmpty())
        m_list->headerItem()->setToolTip(
            2, tr("Whether each check would hold by %1").arg(hexRuleSet(rules).name));
    QTreeWidgetItem* current = nullptr;
    int row = 0;
    for (const auto& [id, check] : m_checks.checks()) {
        QTreeWidgetItem* item = m_list->topLevelItem(row++);
        current = id == m_checks.selected() ? item : current;
        const Verdict* verdict = m_checks.verdictOn(id);
        const QString summary = verdict ? summaryOf(check, *verdict) : QString();
        item->setText(1, !verdict ? "…" : check.rules.isEmpty() ? marginText(*verdict) : tr("hex"));
        const Verdict* opinion = m_opinions.on(id);
        item->setText(2, !opinion ? QString() : opinion->passes ? tr("holds") : tr("fails"));
        item->setData(
            2, Qt::ForegroundRole,
            opinion && !opinion->passes
                ? QVariant(ink::failing.lighter(palette().base().color().lightness() < 128 ? 175 : 100))
                : QVariant());
        item->setToolTip(2, opinion ? "<p>" + opinion->remark.toHtmlEscaped() : QString());
        if (item->text(0) == check.title() && item->data(0, Qt::AccessibleDescriptionRole) == summary)
            continue;
        item->setText(0, check.title());
        item->setIcon(0, verdict ? marks[int(verdict->passes) + 2 * int(verdict->isMarginal)] : QIcon());
        item->setData(0, Qt::AccessibleDescriptionRole, summary);
        item->setToolTip(0, "<p><b>" + check.title().toHtmlEscaped() + "</b><br>" + summary.toHtmlEscaped());
    }
    if (current != m_list->currentItem() || !current)
        m_list->setCurrentItem(current);
}

void ChecksPanel::showDetail()
{
    m_detail->setVisible(m_checks.selected() != CheckId::None);
    if (m_checks.selected() == CheckId::None)
        return;
    Check check = m_checks.checks().at(m_checks.selected());
    const Verdict* verdict = m_checks.verdictOn(m_checks.selected());
    m_summary->setText(verdict ? summaryOf(check, *verdict) : QString());
    if (!m_name->isModified() && m_name->text() != check.name) {
        m_name->setText(check.name);
        m_name->setCursorPosition(0);
    }
    check.name.clear();
    m_name->setPlaceholderText(check.title());
    m_must->setCurrentIndex(int(check.must));
    const QSignalBlocker quiet(m_share);
    m_share->setVisible(!check.to.place.isPoint());
    m_share->setPrefix(check.must == Check::Must::NotSee ? tr("more than ") : tr("at least "));
    if (m_share->value() != std::round(check.share * 100))
        m_share->setValue(check.share * 100);
    m_rules->setCurrentIndex(m_rules->findData(check.rules));
    m_rules->setEnabled(check.must != Check::Must::HullDown);
    showMends();
}

void ChecksPanel::showMends()
{
    const Verdict* verdict = m_checks.verdictOn(m_checks.selected());
    const bool fails = verdict && !verdict->passes;
    const auto& mends = m_solver.mends();
    const bool hasMend = mends && !mends->empty();
    m_proposal->setVisible(fails);
    m_mend->setVisible(fails && hasMend);
    if (!hasMend) {
        const bool wantsCover =
            verdict && m_checks.checks().at(m_checks.selected()).must == Check::Must::NotSee;
        m_proposal->setText(
            !mends ? tr("Looking for a change that mends it…")
            : wantsCover
                ? tr("No change of one height mends it. Reshape the ground, or draw something in the way.")
                : tr("No change of one height mends it. Reshape the ground, clear what is in the way, or "
                     "move an end."));
        return;
    }
    const bool isClean = mends->front().breaks.empty();
    const QString proposal = describeWithCost(mends->front(), m_session.document());
    m_proposal->setText(
        isClean ? proposal
                : tr("Every change that mends it breaks another. The least harm: %1").arg(proposal));
    m_mend->setText(isClean ? tr("Apply") : tr("Anyway"));
}

} // namespace defilade
