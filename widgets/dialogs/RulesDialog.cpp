#include "widgets/dialogs/RulesDialog.h"

#include "core/io/Json.h"
#include "core/io/Typed.h"
#include "widgets/dialogs/Asking.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/panels/Forms.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableWidget>

namespace defilade {
namespace {

enum Column { Key, Values, Role, Paints, Width, Like, Height, Colour, Speed };

QString rulesFilter()
{
    return RulesDialog::tr("Bake rules (*.json)");
}

QString numberText(double number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number);
}

/// The reverse of `displayName`, for the standard types and those that the rules paint.
QString typeShownAs(const QString& shown, const BakeRules& rules)
{
    QStringList names;
    for (const CoverType& type : Catalogue::standard().covers)
        names << type.name;
    for (const StructureType& type : Catalogue::standard().structures)
        names << type.name;
    for (const BakeRule& rule : rules.rules)
        names << rule.paints;
    const auto found = std::ranges::find(names, shown, displayName);
    return found == names.end() ? shown : *found;
}

} // namespace

RulesDialog::RulesDialog(const BakeRules& rules, QWidget* parent)
    : QDialog(parent), m_table(new QTableWidget(0, Speed + 1))
{
    setWindowTitle(tr("Bake rules"));
    resize(940, 600);
    m_table->setHorizontalHeaderLabels({tr("Key"), tr("Values"), tr("As"), tr("Paints"), tr("Width, m"),
                                        tr("Like"), tr("Height, m"), tr("Colour"), tr("Speed")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(Values, QHeaderView::Stretch);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setWordWrap(false);
    m_table->setAccessibleName(tr("Bake rules"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        noteLabel(tr("The first rule that fits a feature is used, and later lines lie over earlier ones. A "
                     "rule with no values fits any. "
                     "To paint a new cover, name it, say which one it is like, and give what differs.")));
    column->addWidget(m_table);
    column->addWidget(buttons);

    const auto addButton = [&](const QString& id, const QString& text, const auto& act) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ResetRole);
        button->setObjectName(id);
        connect(button, &QPushButton::clicked, this, act);
    };
    addButton("add", tr("&Add Rule"), [this] {
        const int row = m_table->currentRow() < 0 ? m_table->rowCount() : m_table->currentRow() + 1;
        insertRow(row, {});
        m_table->setCurrentCell(row, Key);
        m_table->editItem(m_table->currentItem());
    });
    addButton("remove", tr("&Remove Rule"), [this] { m_table->removeRow(m_table->currentRow()); });
    addButton("load", tr("&Load…"), [this] { load(); });
    addButton("save", tr("&Save As…"), [this] { save(); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    display(rules);
}

void RulesDialog::display(const BakeRules& rules)
{
    m_rules = rules;
    m_table->setRowCount(0);
    for (const BakeRule& rule : rules.rules)
        insertRow(m_table->rowCount(), rule);
}

void RulesDialog::insertRow(int row, const BakeRule& rule)
{
    m_table->insertRow(row);
    const QStringList texts{rule.key,
                            rule.values.join(", "),
                            {},
                            displayName(rule.paints),
                            rule.width > 0_m ? numberText(rule.width.value) : QString(),
                            displayName(rule.like),
                            rule.height ? numberText(toMetres(*rule.height).value) : QString(),
                            rule.colour ? json::Colour::write(*rule.colour).toString() : QString(),
                            rule.speed ? numberText(*rule.speed) : QString()};
    for (int column = Key; column <= Speed; ++column)
        m_table->setItem(row, column, new QTableWidgetItem(texts[column]));
    auto* role = new QComboBox;
    role->setAccessibleName(m_table->horizontalHeaderItem(Role)->text());
    role->addItems({tr("area"), tr("line"), tr("settlement"), tr("building"), tr("wall")});
    role->setCurrentIndex(int(rule.role));
    m_table->setCellWidget(row, Role, role);
}

BakeRule RulesDialog::ruleIn(int row) const
{
    const auto text = [&](Column column) { return m_table->item(row, column)->text().trimmed(); };
    const auto optional = [&](Column column, const auto& parse) {
        return text(column).isEmpty() ? std::nullopt : std::optional(parse(text(column)));
    };
    const auto upTo = [](double most) {
        return [most](const QString& typed) { return checkedRange(parseNumber(typed), 0, most); };
    };
    return {text(Key),
            text(Values).split(QRegularExpression(R"(\s*,\s*)"), Qt::SkipEmptyParts),
            BakeRule::Role(static_cast<QComboBox*>(m_table->cellWidget(row, Role))->currentIndex()),
            typeShownAs(text(Paints), m_rules),
            {optional(Width, upTo(1000)).value_or(0)},
            typeShownAs(text(Like), m_rules),
            optional(Height, parseHeight),
            optional(Colour, json::asColour),
            optional(Speed, upTo(100))};
}

bool RulesDialog::read()
{
    try {
        BakeRules rules{{}, m_rules.usualBuilding};
        for (int row = 0; row < m_table->rowCount(); ++row)
            rules.rules << concerning(tr("rule %1").arg(row + 1), [&] { return ruleIn(row); });
        rules.extend(Catalogue::standard());
        m_rules = rules;
        return true;
    } catch (const Error& error) {
        showError(this, tr("These rules can't be used."), error.message());
        return false;
    }
}

void RulesDialog::load()
{
    const QString path = askOpenPath(this, tr("Load bake rules"), {}, rulesFilter());
    BakeRules loaded;
    if (!path.isEmpty() && runWaiting(this, {}, tr("The rules can't be loaded."),
                                      [&](Progress&) { loaded = BakeRules::named(path); }))
        display(loaded);
}

void RulesDialog::save()
{
    const QString path =
        read() ? askSavePath(this, tr("Save bake rules"), "rules.json", rulesFilter(), "json") : QString();
    if (!path.isEmpty())
        runWaiting(this, {}, tr("The rules were not saved."), [&](Progress&) { m_rules.save(path); });
}

void RulesDialog::accept()
{
    if (read())
        QDialog::accept();
}

} // namespace defilade
