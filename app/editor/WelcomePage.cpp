#include "app/editor/WelcomePage.h"

#include "app/editor/MapFiles.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/Icons.h"

#include <QCommandLinkButton>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

namespace defilade {

WelcomePage::WelcomePage(MapFiles& files)
{
    auto* card = new QWidget;
    auto* grid = new QGridLayout(card);
    grid->setHorizontalSpacing(28);

    auto* logo = new QLabel;
    logo->setPixmap(iconNamed("defilade").pixmap(64, 64));
    QLabel* title = headingLabel("Defilade");
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2.6);
    title->setFont(large);
    auto* banner = new QGridLayout;
    banner->addWidget(logo, 0, 0, 2, 1);
    banner->addWidget(title, 0, 1);
    banner->addWidget(plainLabel(tr("Draw a battle map, and see what can be seen on it.")), 1, 1);
    banner->setColumnStretch(1, 1);
    banner->setHorizontalSpacing(14);
    banner->setContentsMargins(8, 0, 0, 20);
    grid->addLayout(banner, 0, 0, 1, 2);

    const auto offer = [&](const QString& id, const QString& name, const QString& description,
                           const auto& act) {
        auto* button = new QCommandLinkButton(name, description);
        button->setObjectName("welcome-" + id);
        button->setIcon(iconNamed(id));
        button->setIconSize({24, 24});
        button->setMinimumWidth(380);
        button->setAutoDefault(true);
        connect(button, &QAbstractButton::clicked, &files, act);
        grid->addWidget(button, grid->rowCount(), 0);
    };
    offer("sample", tr("Explore the sample"), tr("A village, a wadi, and a tank hull-down on a ridge."),
          [&files] { files.openSample(); });
    offer("new", tr("New map"), tr("Start from flat, open ground."), [&files] { files.startNew(); });
    offer("real-ground", tr("New from real ground"), tr("Start from downloaded data of a real place."),
          [&files] { files.startFromRealGround(); });
    offer("open", tr("Open a map"), tr("Carry on with a saved one."), [&files] { files.open(); });

    if (!files.recent().isEmpty()) {
        auto* list = new QListWidget;
        list->setAccessibleName(tr("Recent maps"));
        list->setTextElideMode(Qt::ElideMiddle);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setSpacing(3);
        list->setMinimumWidth(300);
        for (const QString& path : files.recent())
            list->addItem(QFileInfo(path).completeBaseName() + '\n' +
                          QDir::toNativeSeparators(QFileInfo(path).path()));
        const auto open = [this, &files, list, paths = files.recent()](QListWidgetItem* item) {
            if (isVisible()) // some desktops send both signals for one click
                files.open(paths[list->row(item)]);
        };
        connect(list, &QListWidget::itemClicked, this, open);
        connect(list, &QListWidget::itemActivated, this, open);
        auto* column = new QVBoxLayout;
        column->addWidget(headingLabel(tr("Recent maps")));
        column->addWidget(list);
        grid->addLayout(column, 1, 1, 4, 1);
    }
    (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);
}

} // namespace defilade
