#include "widgets/tactics/ShellPage.h"

#include "core/tactics/Place.h"
#include "core/tactics/Shelling.h"
#include "core/tactics/Tunable.h"
#include "core/terrain/Words.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/PageParts.h"
#include "widgets/scene/TacticsInk.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace defilade {

ShellPage::ShellPage(Session& session, Toolbox& toolbox)
    : m_session(session),
      m_aim(Aim::of(session)),
      m_note(noteLabel(
          tr("Take Fire HE and click a building, wall or bridge: each click is one round. To put teams in "
             "one first, select it (V)."))),
      m_body(new QWidget),
      m_heading(headingLabel({})),
      m_damage(new QProgressBar),
      m_cover(answerLabel("shell-cover")),
      m_teams(tableOf("team-list", tr("Teams"), {tr("Team"), tr("Strength"), tr("Suppression")})),
      m_fire(pushButton("shell-fire", tr("One round"), [this] { m_aim.fire(); })),
      m_repair(pushButton("shell-repair", tr("Repair"), [this] { m_aim.repair(); })),
      m_addTeam(pushButton("team-add", tr("Add team"), [this] { m_aim.addTeam(); })),
      m_removeTeam(pushButton("team-remove", tr("Remove team"), [this] {
          const int row = m_teams->currentIndex().row();
          m_aim.alter(tr("Remove team"), [&](Structure& post) {
              post.teams.erase(row < 0 ? post.teams.end() - 1 : post.teams.begin() + row);
          });
      }))
{
    QBoxLayout* column = columnIn(*this);
    addRow(*column, {},
           {toolButton(toolbox, "shell", tr("Fire HE")),
            pushButton("shell-repair-all", tr("Repair all"), [this] { m_aim.repairAll(); })})
        ->setStretch(1, 1);
    column->addWidget(m_note);
    column->addWidget(m_body, 100);
    column->addStretch(1);

    QBoxLayout* body = columnIn(*m_body);
    body->setContentsMargins(0, 4, 0, 0);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_damage->setObjectName("shell-damage");
    m_damage->setAccessibleName(tr("Damage"));
    QPalette scorched;
    scorched.setColor(QPalette::Highlight, ink::failing);
    m_damage->setPalette(scorched);
    body->addWidget(m_heading);
    body->addWidget(m_damage);
    addRow(*body, {}, {m_fire, m_repair})->setStretch(1, 1);
    body->addWidget(m_cover);
    body->addWidget(m_teams, 1);
    addRow(*body, {}, {m_addTeam, m_removeTeam})->setStretch(1, 1);

    m_teams->setEditTriggers(QAbstractItemView::NoEditTriggers);
    connect(m_teams, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { m_teams->editItem(item, 0); });
    connect(m_teams, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        const auto row = std::size_t(m_teams->indexOfTopLevelItem(item));
        m_aim.alter(tr("Rename team"), [row, name = item->text(0).trimmed()](Structure& post) {
            if (row < post.teams.size())
                post.teams[row].name = name;
        });
    });
    connect(&m_aim, &Aim::changed, this, &ShellPage::refresh);
    refresh();
}

void ShellPage::refresh()
{
    const Structure* target = m_aim.structure();
    m_note->setVisible(!target);
    m_body->setVisible(target != nullptr);
    if (!target)
        return;
    const Catalogue& catalogue = m_session.document().catalogue();
    const StructureType& type = catalogue[target->kind];
    const Cell cell = m_aim.cell();
    const bool stands = target->standsAt(cell, catalogue);
    m_heading->setText(
        capitalised(type.form == StructureForm::Wall
                        ? tr("%1 at %2").arg(kindName(target->kind, catalogue), cellText(cell))
                        : nameOf(Tunable(m_session.selected<StructureId>()), m_session.terrain())));
    m_damage->setRange(0, type.roundsToDestroy);
    m_damage->setValue(type.roundsToDestroy - roundsLeft(*target, cell, catalogue));
    m_damage->setFormat(damageText(*target, cell, catalogue));
    m_fire->setEnabled(stands);
    m_repair->setEnabled(!isUntouched(*target));
    m_addTeam->setEnabled(type.form == StructureForm::Wall ||
                          (stands && type.form == StructureForm::Building));
    m_removeTeam->setEnabled(!target->teams.empty());
    if (type.form == StructureForm::Bridge)
        m_cover->setText(stands ? tr("Vehicles cross it at road speed.")
                                : tr("Vehicles must take the ground under it."));
    else if (stands)
        m_cover->setText(
            tr("Occupants are spared %1 of the effect of fire.").arg(percentText(type.occupantCover)));
    else if (type.form == StructureForm::Building && !target->teams.empty())
        m_cover->setText(tr("It fell on its teams: each lost %1 of its strength. The ruin gives no cover.")
                             .arg(percentText(type.collapseLoss)));
    else
        m_cover->setText(tr("It no longer blocks sight, gives cover or bars vehicles here."));

    const QSignalBlocker quiet(m_teams);
    setRowCount(*m_teams, int(target->teams.size()));
    int row = 0;
    for (const Team& team : target->teams) {
        QTreeWidgetItem* item = m_teams->topLevelItem(row++);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(0, team.name);
        item->setText(1, percentText(team.strength));
        item->setText(2, percentText(team.suppression));
    }
}

} // namespace defilade
