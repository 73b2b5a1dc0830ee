"""The balance report: findings in plain words, and the page that shows them."""
