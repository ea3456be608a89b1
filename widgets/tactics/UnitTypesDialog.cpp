#include "widgets/tactics/UnitTypesDialog.h"

#include "core/edit/tactics/UnitTypes.h"
#include "core/tactics/HistoricalTanks.h"
#include "core/terrain/Error.h"
#include "core/terrain/Limits.h"
#include "core/terrain/Words.h"
#include "widgets/dialogs/Asking.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/NumberBox.h"
#include "widgets/panels/PageParts.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace defilade {
namespace {

Vehicle usualVehicle()
{
    return *Catalogue::standard().units.constFirst().vehicle;
}

} // namespace

UnitTypesDialog::UnitTypesDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      m_session(session),
      m_list(new QListWidget),
      m_name(new QLineEdit),
      m_vehicle(new QGroupBox(tr("Vehicle"))),
      m_remove(pushButton("unit-remove", tr("Remove"), [this] {
          m_session.apply(tr("Remove unit type"), [&](Edit& edit) { removeUnitType(edit, current()); });
      }))
{
    setWindowTitle(tr("Unit Types"));
    m_list->setObjectName("unit-list");
    m_list->setAccessibleName(tr("Unit types"));
    m_list->setIconSize(swatchSize);
    m_name->setObjectName("unit-name");
    m_vehicle->setObjectName("unit-vehicle");
    m_vehicle->setCheckable(true);
    m_remove->setToolTip(tr("Whatever is of this type becomes a tank."));

    auto* left = new QVBoxLayout;
    left->addWidget(m_list);
    addRow(*left, {}, {makeAddButton(), m_remove})->setStretch(1, 1);
    auto* form = new QFormLayout;
    form->addRow(tr("Name"), m_name);
    addFigures(*form, *new QFormLayout(m_vehicle));
    form->addRow(m_vehicle);
    form->addRow(noteLabel(
        tr("The historical tanks' figures are approximate, and their speeds are across open country.")));
    auto* sides = new QHBoxLayout;
    sides->addLayout(left, 1);
    sides->addLayout(form, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false); // Enter is for the field in hand
    auto* column = new QVBoxLayout(this);
    column->addLayout(sides);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::currentRowChanged, this, &UnitTypesDialog::refresh);
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        const QString name = m_name->text().simplified();
        if (m_name->isModified() && !name.isEmpty())
            alter([&](UnitType& type) {
                type.name = unusedUnitName(name, m_session.document().catalogue(), current());
            });
        refresh();
    });
    connect(m_vehicle, &QGroupBox::clicked, this, [this](bool on) {
        // The standard ones keep their nature, since the rest of the program falls back on them.
        alter([&](UnitType& type) {
            if (isRemovable(current()))
                type.vehicle = on ? std::optional(usualVehicle()) : std::nullopt;
        });
    });
    connect(&session, &Session::changed, this, &UnitTypesDialog::refresh);
    refresh();
}

void UnitTypesDialog::addFigures(QFormLayout& body, QFormLayout& vehicle)
{
    const double tallest = toMetres(limits::greatestHeight).value;
    const auto addHeight = [&](const QString& id, const QString& label, Decimetres UnitType::* field) {
        addFigure(body, {id, label, tr(" m"), 0, tallest,
                         [field](const UnitType& type) { return toMetres(type.*field).value; },
                         [field](UnitType& type, double value) { type.*field = toDecimetres({value}); }});
    };
    addHeight("top", tr("Top"), &UnitType::top);
    addHeight("eye", tr("Eye"), &UnitType::eye);
    const auto addOwn = [&]<typename T>(const QString& id, const QString& label, const QString& suffix,
                                        double least, double most, T Vehicle::* field, double scale = 1) {
        const auto get = [field, scale](const UnitType& type) {
            const T value = type.vehicle.value_or(usualVehicle()).*field;
            if constexpr (std::is_same_v<T, double>)
                return value * scale;
            else
                return value.value * scale;
        };
        const auto set = [=](UnitType& type, double value) {
            if constexpr (std::is_same_v<T, Decimetres>)
                (*type.vehicle).*field = toDecimetres({value});
            else
                (*type.vehicle).*field = T{value / scale};
        };
        addFigure(vehicle, {id, label, suffix, least, most, get, set});
    };
    addOwn("hull-top", tr("Hull top"), tr(" m"), 0, tallest, &Vehicle::hullTop, 0.1);
    addOwn("gun-height", tr("Gun height"), tr(" m"), 0, tallest, &Vehicle::gunHeight, 0.1);
    addOwn("depression", tr("Gun depression"), "°", -90, 0, &Vehicle::gunDepression);
    addOwn("elevation", tr("Gun elevation"), "°", 0, 90, &Vehicle::gunElevation);
    addOwn("speed", tr("Speed in the open"), tr(" km/h"), 0.1, 1000, &Vehicle::speedKmh);
    addOwn("grade", tr("Steepest grade"), tr("%"), 0, 1000, &Vehicle::steepestGrade, 100);
}

void UnitTypesDialog::addFigure(QFormLayout& form, const Figure& figure)
{
    QDoubleSpinBox* box =
        numberBox("unit-" + figure.id,
                  {figure.least, figure.most, 1, figure.suffix == tr(" m") ? 0.1 : 1, figure.suffix});
    box->setAlignment(Qt::AlignRight);
    form.addRow(figure.label, box);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, set = figure.set](double value) { alter([&](UnitType& type) { set(type, value); }); });
    m_displays.emplace_back([box, get = figure.get](const UnitType& type) {
        const QSignalBlocker quiet(box);
        box->setValue(get(type));
    });
}

QPushButton* UnitTypesDialog::makeAddButton()
{
    auto* button = new QPushButton(tr("Add"));
    button->setAutoDefault(false);
    button->setMenu(new QMenu(this));
    button->menu()
        ->addAction(tr("A Copy of This Type"), this,
                    [this] { add(m_session.document().catalogue()[current()]); })
        ->setObjectName("unit-copy");
    button->menu()->addSeparator();
    for (const UnitType& tank : historicalTanks())
        button->menu()
            ->addAction(displayName(tank.name), this, [this, tank] { add(tank); })
            ->setObjectName(tank.name);
    return button;
}

UnitCode UnitTypesDialog::current() const
{
    return UnitCode(
        std::clamp(m_list->currentRow(), 0, int(m_session.document().catalogue().units.size()) - 1));
}

void UnitTypesDialog::add(const UnitType& type)
{
    try {
        m_session.apply(tr("Add unit type"), [&](Edit& edit) { addUnitType(edit, type); });
        m_list->setCurrentRow(m_list->count() - 1);
    } catch (const Error& error) {
        showError(this, tr("The type was not added."), error.message());
    }
}

void UnitTypesDialog::alter(const std::function<void(UnitType&)>& change)
{
    Catalogue catalogue = m_session.document().catalogue();
    UnitType& type = catalogue.units[int(current())];
    change(type);
    if (type.vehicle)
        type.vehicle->hullTop = std::min(type.vehicle->hullTop, type.top);
    m_session.apply(tr("Change unit type"), [&](Edit& edit) { edit.setCatalogue(catalogue); });
    refresh();
}

void UnitTypesDialog::refresh()
{
    const Catalogue& catalogue = m_session.document().catalogue();
    const UnitCode code = current();
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > catalogue.units.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < catalogue.units.size(); ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(listedName(catalogue.units[row]));
        item->setIcon(swatchIcon(catalogue, UnitCode(row)));
    }
    m_list->setCurrentRow(int(code));
    m_name->setText(displayName(catalogue[code].name));
    m_name->setEnabled(isRemovable(code));
    m_remove->setEnabled(isRemovable(code));
    m_vehicle->setChecked(catalogue[code].vehicle.has_value());
    m_vehicle->setEnabled(isRemovable(code) || catalogue[code].vehicle);
    for (const auto& display : m_displays)
        display(catalogue[code]);
}

} // namespace defilade
