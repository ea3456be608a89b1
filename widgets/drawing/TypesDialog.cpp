#include "widgets/drawing/TypesDialog.h"

#include "core/terrain/Limits.h"
#include "core/terrain/Words.h"
#include "widgets/cartography/MapStyle.h"
#include "widgets/dialogs/FormDialog.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/KnobField.h"

#include <QColorDialog>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>

namespace defilade {
namespace {

using enum Knob::Kind;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(TypesDialog)
};

/// A list of the types of one sort, beside the form of the current one.
template <typename Type, typename Code>
class TypesPage : public QWidget {
public:
    TypesPage(Catalogue& catalogue, QList<Type> Catalogue::* types, const QString& id,
              std::function<bool(Code)> isUsed)
        : m_catalogue(catalogue),
          m_types(catalogue.*types),
          m_standardCount(int((Catalogue::standard().*types).size())),
          m_isUsed(std::move(isUsed))
    {
        auto* add = new QPushButton(Text::tr("&Add a Copy"));
        add->setObjectName("add-" + id);
        m_name->setObjectName(id + "-name");
        m_name->setMaxLength(40);
        m_list->setAccessibleName(Text::tr("Types"));
        m_list->setIconSize(swatchSize);
        m_list->setFixedWidth(200);
        m_remove->setToolTip(
            Text::tr("Only the last added type can go, and only while the map doesn't use it."));
        for (QPushButton* button : {add, m_remove, m_colour})
            button->setAutoDefault(false);
        auto* grid = new QGridLayout(this);
        grid->addWidget(m_list, 0, 0, 1, 2);
        grid->addWidget(add, 1, 0);
        grid->addWidget(m_remove, 1, 1);
        grid->addLayout(m_form, 0, 2, 2, 1);
        grid->setColumnStretch(2, 1);
        m_form->addRow(m_sample);
        m_form->addRow(Text::tr("&Name"), m_name);
        m_form->addRow(Text::tr("&Colour"), m_colour);

        connect(m_list, &QListWidget::currentRowChanged, this, [this] { showCurrent(); });
        connect(add, &QPushButton::clicked, this, [this] { addCopy(); });
        connect(m_remove, &QPushButton::clicked, this, [this] {
            delete m_list->takeItem(m_list->count() - 1);
            m_types.removeLast();
            showCurrent();
        });
        connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
            current().name = unusedName(name.simplified());
            showRow(m_list->currentRow());
        });
        connect(m_name, &QLineEdit::editingFinished, this, [this] { showCurrent(); });
        connect(m_colour, &QPushButton::clicked, this, [this] {
            if (const QColor colour = QColorDialog::getColor(colourOf(current().colour), this);
                colour.isValid())
                current().colour = colour.rgb() & 0xffffffU;
            showCurrent();
        });
    }

    template <typename Value>
    void addFigure(const Knob& knob, Value Type::* member)
    {
        auto* field = new KnobField(knob, KnobField::Label::InForm);
        m_form->addRow(knob.kind == Flag ? QString() : knob.label, field);
        connect(field, &KnobField::entered, this, [this, member](double value) {
            if constexpr (std::is_same_v<Value, Decimetres>)
                current().*member = toDecimetres({value});
            else
                current().*member = Value(value);
        });
        m_showers << [this, field, member] {
            if constexpr (std::is_same_v<Value, Decimetres>)
                field->display(toMetres(current().*member).value, m_catalogue);
            else
                field->display(double(current().*member), m_catalogue);
        };
    }

    template <typename Choice>
    void addChoice(const QString& label, const QStringList& names, Choice Type::* member, bool isFixedInUse)
    {
        auto* box = new QComboBox;
        box->addItems(names);
        m_form->addRow(label, box);
        connect(box, &QComboBox::activated, this, [this, member](int index) {
            current().*member = Choice(index);
            showCurrent();
        });
        m_showers << [this, box, member, isFixedInUse] {
            box->setCurrentIndex(int(current().*member));
            box->setEnabled(!isFixedInUse || !isFixed(m_list->currentRow()));
        };
    }

    /// Once the form is whole.
    void list()
    {
        while (m_list->count() < m_types.size()) {
            m_list->addItem(QString());
            showRow(m_list->count() - 1);
        }
        m_list->setCurrentRow(0);
    }

private:
    Type& current() { return m_types[m_list->currentRow()]; }
    static Code codeOf(int row) { return Code(row + (std::is_same_v<Code, StructureCode> ? 1 : 0)); }
    bool isFixed(int row) const { return row < m_standardCount || m_isUsed(codeOf(row)); }

    /// Files and commands know a type by its name.
    QString unusedName(const QString& wanted)
    {
        return unusedNameIn(m_types, wanted.isEmpty() ? Text::tr("new type") : wanted, m_list->currentRow());
    }

    void addCopy()
    {
        if (m_types.size() == limits::typeCount)
            return;
        m_types << Type(current());
        m_list->addItem(QString());
        m_list->setCurrentRow(m_list->count() - 1);
        current().name = unusedName({});
        showCurrent();
        m_name->setFocus();
        m_name->selectAll();
    }

    void showRow(int row)
    {
        m_list->item(row)->setText(listedName(m_types[row]));
        m_list->item(row)->setIcon(swatchIcon(m_catalogue, codeOf(row)));
    }

    void showCurrent()
    {
        const int row = m_list->currentRow();
        if (row < 0 || row >= m_list->count())
            return;
        showRow(row);
        m_sample->setPixmap(
            QPixmap::fromImage(swatchOf(m_catalogue, codeOf(row), {40, 40}, devicePixelRatioF())));
        m_name->setText(displayName(current().name));
        m_name->setEnabled(row >= m_standardCount);
        QPixmap chip(16, 16);
        chip.fill(colourOf(current().colour));
        m_colour->setIcon(chip);
        m_colour->setText(colourOf(current().colour).name());
        m_remove->setEnabled(row == m_list->count() - 1 && !isFixed(row));
        for (const auto& show : std::as_const(m_showers))
            show();
    }

    Catalogue& m_catalogue;
    QList<Type>& m_types;
    int m_standardCount;
    std::function<bool(Code)> m_isUsed;
    QListWidget* m_list = new QListWidget;
    QFormLayout* m_form = new QFormLayout;
    QLabel* m_sample = new QLabel;
    QLineEdit* m_name = new QLineEdit;
    QPushButton* m_colour = new QPushButton;
    QPushButton* m_remove = new QPushButton(Text::tr("&Remove"));
    QList<std::function<void()>> m_showers;
};

bool usesCover(const Document& map, CoverCode cover)
{
    for (const Raster<CoverCode>* layer : {&map.layers().cover, &map.layers().brushwork})
        for (int tile = 0; tile < layer->tiling().count(); ++tile)
            if (std::ranges::contains(layer->tile(tile)->cells, cover))
                return true;
    return std::ranges::any_of(map.shapes(),
                               [&](const SharedShape& placed) { return placed->shape().cover == cover; });
}

Knob heightKnob(const QString& id)
{
    return {id, Text::tr("Height that blocks sight"), Height, 0, 0, toMetres(limits::greatestHeight).value};
}

Knob concealmentKnob()
{
    return {"concealment", Text::tr("Chance of spotting in it"), Share};
}

QWidget* coversPage(Catalogue& catalogue, const Document& map)
{
    auto* page = new TypesPage<CoverType, CoverCode>(catalogue, &Catalogue::covers, "cover",
                                                     [&map](CoverCode code) { return usesCover(map, code); });
    page->addChoice(Text::tr("&Pattern"),
                    {Text::tr("Plain"), Text::tr("Road"), Text::tr("Track"), Text::tr("Tufts"),
                     Text::tr("Furrows"), Text::tr("Trees"), Text::tr("Stones"), Text::tr("Stream bed"),
                     Text::tr("Hatching"), Text::tr("Reeds")},
                    &CoverType::pattern, false);
    page->addFigure(heightKnob("cover-height"), &CoverType::height);
    page->addFigure({"houses", Text::tr("That height stands for undrawn houses")},
                    &CoverType::standsForHouses);
    page->addFigure(concealmentKnob(), &CoverType::concealment);
    page->addFigure({"speed", Text::tr("Tank speed, against open ground"), Share, 1, 0, 100},
                    &CoverType::speed);
    page->addFigure({"bog", Text::tr("Chance of bogging in a cell"), Share}, &CoverType::bogChance);
    page->addFigure({"rain", Text::tr("It bogs only after rain")}, &CoverType::bogsOnlyAfterRain);
    page->list();
    return page;
}

QWidget* structuresPage(Catalogue& catalogue, const Document& map)
{
    auto* page = new TypesPage<StructureType, StructureCode>(
        catalogue, &Catalogue::structures, "structure", [&map](StructureCode code) {
            return std::ranges::any_of(map.terrain().structures(),
                                       [&](const SharedStructure& each) { return each->kind == code; });
        });
    page->addChoice(Text::tr("&Form"), {Text::tr("Building"), Text::tr("Wall"), Text::tr("Bridge")},
                    &StructureType::form, true);
    page->addFigure(heightKnob("kind-height"), &StructureType::height);
    page->addFigure(concealmentKnob(), &StructureType::concealment);
    page->addFigure({"shelter", Text::tr("Fire that occupants are spared"), Share},
                    &StructureType::occupantCover);
    page->addFigure({"rounds", Text::tr("HE rounds to destroy"), Whole, 1, 1, 10'000},
                    &StructureType::roundsToDestroy);
    page->addFigure({"loss", Text::tr("Strength lost in its collapse"), Share}, &StructureType::collapseLoss);
    page->addFigure({"passable", Text::tr("Tanks pass")}, &StructureType::tanksPass);
    page->list();
    return page;
}

} // namespace

void askToEditTypes(QWidget* window, Session& session)
{
    Catalogue catalogue = session.document().catalogue();
    FormDialog dialog(window, Text::tr("Cover and structure types"));
    auto* tabs = new QTabWidget;
    tabs->addTab(coversPage(catalogue, session.document()), Text::tr("Cover"));
    tabs->addTab(structuresPage(catalogue, session.document()), Text::tr("Structures"));
    dialog.form().addRow(tabs);
    if (dialog.exec() == QDialog::Accepted)
        session.apply(Text::tr("Edit types"), [&](Edit& edit) { edit.setCatalogue(catalogue); });
}

} // namespace defilade
