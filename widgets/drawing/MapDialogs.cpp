#include "widgets/drawing/MapDialogs.h"

#include "core/edit/MapEdits.h"
#include "core/edit/tools/Knobs.h"
#include "core/io/drawing/HeightmapFile.h"
#include "core/terrain/Limits.h"
#include "core/terrain/Words.h"
#include "widgets/dialogs/FormDialog.h"
#include "widgets/dialogs/NewMapDialog.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/KnobField.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QToolButton>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(MapDialogs)
};

QComboBox* coverBox(const Catalogue& catalogue, const QString& id, CoverCode chosen)
{
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setIconSize(swatchSize);
    for (const CoverType& type : catalogue.covers)
        box->addItem(swatchIcon(catalogue, CoverCode(box->count())), listedName(type));
    box->setCurrentIndex(int(chosen));
    return box;
}

/// Nine buttons in reading order, the middle one down.
QLayout* anchorGrid(QButtonGroup& anchors)
{
    const QStringList names{Text::tr("North-west"), Text::tr("North"),  Text::tr("North-east"),
                            Text::tr("West"),       Text::tr("Middle"), Text::tr("East"),
                            Text::tr("South-west"), Text::tr("South"),  Text::tr("South-east")};
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int index = 0; index < 9; ++index) {
        auto* button = new QToolButton;
        button->setText(QStringLiteral("↖↑↗←•→↙↓↘").at(index));
        button->setObjectName(QStringLiteral("anchor-%1").arg(index));
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        button->setCheckable(true);
        button->setChecked(index == 4);
        button->setFixedSize(30, 30);
        anchors.addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    return grid;
}

KnobField* elevationField(QFormLayout& form, const QString& id, const QString& label, double usual)
{
    Knob knob = knobs::level();
    std::tie(knob.id, knob.label, knob.usual) = std::tuple(id, label, usual);
    auto* field = new KnobField(knob, KnobField::Label::InForm);
    form.addRow(label, field);
    return field;
}

} // namespace

void askToResize(QWidget* window, Session& session)
{
    const MapSize old = session.document().size();
    FormDialog dialog(window, Text::tr("Resize map"));
    auto* size = new SizeFields;
    size->setMapSize(old);
    QButtonGroup anchors;
    dialog.form().addRow(Text::tr("&Size"), size);
    dialog.form().addRow(Text::tr("Keep"), anchorGrid(anchors));
    dialog.form().addRow(
        noteLabel(Text::tr("Nothing is stretched. New ground is open, and carries on from the old edge.")));
    if (dialog.exec() != QDialog::Accepted || size->mapSize() == old)
        return;
    const MapSize wanted = size->mapSize();
    const Cell offset{(wanted.columns - old.columns) * (anchors.checkedId() % 3) / 2,
                      (wanted.rows - old.rows) * (anchors.checkedId() / 3) / 2};
    reframeMap(session, Text::tr("Resize map"), {old, wanted, false, 0, offset});
}

void askToReplaceCover(QWidget* window, Session& session, CoverCode likely)
{
    const Catalogue& catalogue = session.document().catalogue();
    FormDialog dialog(window, Text::tr("Replace cover"));
    QComboBox* from = coverBox(catalogue, "replace-from", likely);
    QComboBox* to = coverBox(catalogue, "replace-to", CoverCode::Open);
    dialog.form().addRow(Text::tr("&Replace"), from);
    dialog.form().addRow(Text::tr("&With"), to);
    dialog.form().addRow(noteLabel(session.marked().isEmpty()
                                       ? Text::tr("On the whole map. Mark an area first to limit it.")
                                       : Text::tr("In the marked area.")));
    if (dialog.exec() == QDialog::Accepted)
        replaceCover(session, CoverCode(from->currentIndex()), CoverCode(to->currentIndex()));
}

void askToImportHeightmap(QWidget* window, Session& session, const QString& path)
{
    const QString title = Text::tr("Import heightmap");
    const QString failure = Text::tr("The heightmap can't be imported.");
    std::optional<HeightmapFile> heightmap;
    if (!runWaiting(window, title, failure, [&](Progress&) { heightmap.emplace(path); }))
        return;
    const MapSize pixels = heightmap->pixels();
    FormDialog dialog(window, title);
    dialog.form().addRow(headingLabel(Text::tr("%L1 × %L2 pixels").arg(pixels.columns).arg(pixels.rows)));
    KnobField* lowest = elevationField(dialog.form(), "lowest", Text::tr("Black is"), 0);
    KnobField* highest = elevationField(dialog.form(), "highest", Text::tr("White is"), 200);
    auto* size = new SizeFields;
    // As wide as the map is now, and in the picture's own proportions.
    const int columns = session.document().size().columns;
    size->setMapSize({columns, int(std::lround(double(columns) * pixels.rows / pixels.columns))});
    dialog.form().addRow(Text::tr("It &covers"), size);
    QLabel* note = noteLabel({});
    dialog.form().addRow(note);
    const auto explain = [&] {
        QStringList facts{Text::tr("A pixel is %1 by %2.")
                              .arg(heightText(size->mapSize().width() * (1.0 / pixels.columns)),
                                   heightText(size->mapSize().height() * (1.0 / pixels.rows)))};
        if (size->mapSize() != session.document().size())
            facts << Text::tr("The map takes this size, from its north-west corner.");
        if (!heightmap->hasSixteenBits())
            facts << Text::tr("It has only 256 shades, which may show as terraces.");
        const bool isInOrder = lowest->value() < highest->value();
        note->setText(isInOrder ? facts.join(' ') : Text::tr("White must be higher than black."));
        dialog.allowOk(isInOrder);
    };
    for (const KnobField* field : {lowest, highest})
        QObject::connect(field, &KnobField::entered, &dialog, explain);
    QObject::connect(size, &SizeFields::edited, &dialog, explain);
    explain();
    if (dialog.exec() != QDialog::Accepted || lowest->value() >= highest->value())
        return;
    Raster<Decimetres> ground;
    const auto read = [&, wanted = size->mapSize(), black = toDecimetres({lowest->value()}),
                       white = toDecimetres({highest->value()})](Progress& progress) {
        ground = heightmap->ground(wanted, black, white, progress);
    };
    if (runWaiting(window, title, failure, read))
        replaceGround(session, title, ground);
}

} // namespace defilade
