#pragma once

#include "core/io/bake/BakeRules.h"

#include <QDialog>

class QTableWidget;

namespace defilade {

/// The bake rules as a table, to change, load and save.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(const BakeRules& rules, QWidget* parent);

    /// Once it has been accepted.
    const BakeRules& rules() const { return m_rules; }
    void accept() override;

private:
    void display(const BakeRules& rules);
    void insertRow(int row, const BakeRule& rule);
    BakeRule ruleIn(int row) const;
    /// Reads and checks the table, or shows why it can't.
    bool read();
    void load();
    void save();

    BakeRules m_rules;
    QTableWidget* m_table;
};

} // namespace defilade
