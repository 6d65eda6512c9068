"""Write your own."""
