#pragma once

#include "core/io/bake/Bake.h"

#include <QDialog>

class QDropEvent;
class QLineEdit;
class QRadioButton;
class QSpinBox;

namespace defilade {

class RecipeForm;
class SitePicker;
class SizeFields;

QStringList localFilesOf(const QDropEvent& event);

/// What both bake dialogs do: take dropped files, bake with progress, and close only when that worked.
class BakingDialog : public QDialog {
    Q_OBJECT

public:
    BakeRecipe recipe() const;
    void display(const BakeRecipe& recipe);
    BakedMap takeResult() { return std::move(*m_result); }
    void accept() override;

protected:
    /// `middle` goes among the form's fields, and `beside`, if any, to its left.
    BakingDialog(const QString& folder, QWidget* middle, QWidget* beside, QWidget* parent);

    RecipeForm& form() const { return *m_form; }
    /// Called on the UI thread; what it returns runs on another.
    virtual std::function<BakedMap(Progress&)> baking() const = 0;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    RecipeForm* m_form;
    std::optional<BakedMap> m_result;
};

/// A new map of a real place.
class BakeDialog : public BakingDialog {
    Q_OBJECT

public:
    BakeDialog(const QStringList& paths, const QString& folder, QWidget* parent);

protected:
    std::function<BakedMap(Progress&)> baking() const override;

private:
    BakeDialog(const QString& folder, QWidget* fields, SitePicker* picker, QWidget* parent);
    void preview();
    void displaySite();
    void takeTypedSite();

    SitePicker* m_picker;
    QLineEdit* m_centre;
    SizeFields* m_size;
    QSpinBox* m_turn;
    bool m_siteIsUsers = false;
};

/// The ground or the features of the open map, again.
class RebakeDialog : public BakingDialog {
    Q_OBJECT

public:
    RebakeDialog(const Document& map, bool hasMarkedArea, const QString& folder, QWidget* parent);

    bool wantsGround() const;

protected:
    std::function<BakedMap(Progress&)> baking() const override;

private:
    RebakeDialog(const Document& map, const QString& folder, QWidget* choices, QWidget* parent);

    const Document& m_map;
    QWidget* m_choices;
    QRadioButton* m_ground;
    QRadioButton* m_features;
};

void showBakeReport(QWidget* window, const QStringList& report);

} // namespace defilade
