document.getElementById("print").addEventListener("click", () => print());
document.getElementById("options").addEventListener("change", ({ target }) => target.matches("select") && target.form.requestSubmit());
