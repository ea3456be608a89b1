#include "widgets/hex/BoardForm.h"
#include "widgets/hex/BoardPages.h"
#include "widgets/panels/Forms.h"
#include "widgets/scene/HexOverlayLayer.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace defilade {
namespace {

class SightPage : public BoardForm {
    Q_DECLARE_TR_FUNCTIONS(SightPage)

public:
    SightPage(LiveBoard& board, HexOverlay& overlay) : BoardForm(board), m_overlay(overlay)
    {
        addOverlayChoices();
        addTally();
        addOptions();
        connect(&overlay, &HexOverlay::changed, this, &SightPage::refresh);
    }

private:
    void addOverlayChoices()
    {
        auto* kinds = new QComboBox;
        kinds->setAccessibleName(tr("Hex overlay"));
        for (int kind = 0; kind <= int(HexOverlay::Kind::DisagreementEverywhere); ++kind)
            kinds->addItem(nameOf(HexOverlay::Kind(kind)));
        connect(kinds, &QComboBox::activated, this,
                [this](int kind) { m_overlay.setKind(HexOverlay::Kind(kind)); });
        addRow("hex-overlay", {}, kinds);

        auto* rivals = new QComboBox;
        rivals->addItem(tr("True sight"));
        for (const HexRuleSet& rules : hexRuleSets())
            rivals->addItem(rules.name);
        connect(rivals, &QComboBox::activated, this,
                [this](int index) { m_overlay.setRival(index == 0 ? nullptr : &hexRuleSets()[index - 1]); });
        addRow("hex-rival", tr("Against"), rivals);
        QWidget* eye = addNumber(
            "hex-eye", tr("Eye height"), {0, 1000, 1, 0.5, tr(" m")},
            [](const HexBoard& board) { return toMetres(board.eye).value; },
            [](HexBoard& board, double metres) { board.eye = toDecimetres({metres}); });
        eye->setToolTip(tr("True sight is judged between points this high above the hexes' centres."));
        QWidget* lack = addRow("hex-lack", {}, noteLabel(tr("Press Y, and click the viewer's hex.")));
        onRefresh([=, this](const HexBoard&) {
            const HexOverlay::Kind kind = m_overlay.kind();
            kinds->setCurrentIndex(int(kind));
            rivals->setCurrentIndex(m_overlay.rival() ? int(m_overlay.rival() - hexRuleSets().data()) + 1
                                                      : 0);
            setRowVisible(rivals, m_overlay.compares());
            setRowVisible(eye, m_overlay.compares() && !m_overlay.rival());
            lack->setVisible(!live().reading() && (kind == HexOverlay::Kind::Rulings ||
                                                   kind == HexOverlay::Kind::DisagreementFromViewer));
        });
    }

    void addTally()
    {
        auto* bar = new QProgressBar;
        auto* stop = new QPushButton;
        stop->setObjectName("hex-stop");
        connect(stop, &QPushButton::clicked, this,
                [this] { m_overlay.isTallying() ? m_overlay.stopTally() : m_overlay.startTally(); });
        auto* working = new QWidget;
        auto* row = new QHBoxLayout(working);
        row->setContentsMargins({});
        row->addWidget(bar, 1);
        row->addWidget(stop);
        QLabel* summary = plainLabel();
        summary->setWordWrap(true);
        addRow("hex-tally", {}, summary);
        addRow("hex-working", {}, working);

        auto* pulse = new QTimer(this);
        pulse->setInterval(150);
        connect(pulse, &QTimer::timeout, bar,
                [this, bar] { bar->setValue(int(100 * m_overlay.tallyProgress())); });
        onRefresh([=, this](const HexBoard& board) {
            const std::optional<HexTally>& tally = m_overlay.tally();
            const bool isDone = !m_overlay.isTallying() && m_overlay.tallyProgress() > 0.999;
            working->setVisible(m_overlay.compares() && !isDone);
            stop->setText(m_overlay.isTallying() ? tr("Cancel") : tr("Start again"));
            bar->setValue(int(100 * m_overlay.tallyProgress()));
            m_overlay.isTallying() ? pulse->start() : pulse->stop();
            summary->setVisible(tally.has_value());
            if (!tally)
                return;
            const auto onlyBy = [&](const QString& name, Agreement agreement) {
                return tr("Clear only by %1: %2%")
                    .arg(name, QLocale().toString(100 * tally->shareOf(agreement), 'f', 1));
            };
            summary->setText(
                QStringList{shareText(*tally), onlyBy(hexRuleSet(board.rules).name, Agreement::RuleOnly),
                            onlyBy(rivalNameOf(m_overlay), Agreement::RivalOnly),
                            tr("Lines judged: %L1 of %L2").arg(tally->judged()).arg(tally->linesOnBoard)}
                    .join('\n'));
        });
    }

    void addOptions()
    {
        QLabel* name = headingLabel({});
        name->setContentsMargins(0, 8, 0, 0);
        addRow("hex-rule-name", {}, name);
        const auto addSeason = [&](const char* id, const QString& label, bool RuleOptions::* option) {
            return addFlag(
                id, label, [=](const HexBoard& board) { return board.options.*option; },
                [=](HexBoard& board, bool isOn) { board.options.*option = isOn; });
        };
        const QList<QWidget*> fields{
            addSeason("orchard_in_season", tr("Orchards in leaf (April–October)"),
                      &RuleOptions::orchardInSeason),
            addSeason("grain_in_season", tr("Grain standing (June–September)"), &RuleOptions::grainInSeason),
            addNumber("cover_levels", tr("Cover levels"), {0, RuleOptions::mostCoverLevels},
                      [](auto& board) -> auto& { return board.options.coverLevels; }),
            addChoice("slope_rule", tr("Slope hexsides"), {tr("Ignored"), tr("Strict"), tr("Relaxed")},
                      [](auto& board) -> auto& { return board.options.slopeRule; })};
        fields[2]->setToolTip(tr("How many levels woods and buildings add to their hex."));
        QLabel* limits = noteLabel({});
        addRow("hex-limits", {}, limits);
        onRefresh([=, this](const HexBoard& board) {
            const HexRuleSet& rules = hexRuleSet(board.rules);
            const HexRuleSet* rival = m_overlay.compares() ? m_overlay.rival() : nullptr;
            name->setText(rules.name);
            limits->setText(rules.limits);
            for (QWidget* field : fields)
                setRowVisible(field, rules.options.contains(field->objectName()) ||
                                         (rival && rival->options.contains(field->objectName())));
        });
    }

    HexOverlay& m_overlay;
};

} // namespace

QWidget* makeSightPage(LiveBoard& board, HexOverlay& overlay)
{
    return new SightPage(board, overlay);
}

} // namespace defilade
