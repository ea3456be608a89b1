#pragma once

#include "core/io/bake/Bake.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;

namespace defilade {

class HeightBox;

/// The files to bake from, and how.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    /// `middle` goes between the files and the options.
    RecipeForm(QString folder, QWidget* middle);

    BakeRecipe recipe() const;
    void display(const BakeRecipe& recipe);
    void display(const BakeRules& rules);
    void addFiles(const QStringList& paths);
    /// The field for a coordinate system appears only once a file has turned out to have none.
    void askForSystem();

Q_SIGNALS:
    /// The files, or how they are to be read.
    void sourcesChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void editRules();

    QString m_folder;
    QListWidget* m_files;
    QLineEdit* m_system;
    QWidget* m_systemLabel;
    QComboBox* m_unit;
    QComboBox* m_rules;
    QList<BakeRules> m_ruleSets{BakeRules::standard(), BakeRules::detailed()};
    QComboBox* m_building;
    QCheckBox* m_lowers;
    QCheckBox* m_cuts;
    HeightBox* m_depth;
    QLineEdit* m_credit;
};

} // namespace defilade
